import { Moon, Sun, SunMoon } from "lucide-react";
import { useLayoutEffect } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { Button } from "@/ui/Button";

const THEMES = {
  system: { icon: SunMoon, next: "dark" },
  dark: { icon: Moon, next: "light" },
  light: { icon: Sun, next: "system" },
} as const;

const useTheme = create(persist<{ theme: keyof typeof THEMES }>(() => ({ theme: "system" }), { name: "theme" }));

export function ThemeButton() {
  const { theme } = useTheme();
  const { icon, next } = THEMES[theme];
  useLayoutEffect(() => document.documentElement.setAttribute("data-theme", theme), [theme]);
  const name = `Theme: ${theme}. Switch to ${next}`;
  return (
    <Button
      look="quiet"
      icon={icon}
      aria-label={name}
      title={name}
      onClick={() => useTheme.setState({ theme: next })}
    />
  );
}
