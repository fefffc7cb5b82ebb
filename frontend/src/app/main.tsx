import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { followLink } from "@/features/session/tab";
import { App } from "./App";
// Imported here and not from the stylesheet, so that the build lists their licences.
import "@fontsource-variable/cormorant-garamond/wght.css";
import "@fontsource-variable/inter/wght.css";
import "./styles.css";

void followLink().then(() =>
  createRoot(document.getElementById("root")!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
