import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App } from "../app/app";

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("a component is outside the page");
  return app;
}
