// A module of its own, so that the animation engine loads after the page.
export { domAnimation as default } from "framer-motion";
