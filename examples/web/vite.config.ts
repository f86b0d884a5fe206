import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Relative addresses, so that the site works from any sub-path.
  base: "./",
  build: {
    target: "es2023",
    // The solver is one script of over a megabyte.
    chunkSizeWarningLimit: 1500,
    // What the first move needs stays one file, however many later parts share it: pieces compress worse.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] } } },
  },
  // A browser keeps games and the offline copy by port. On Vite's usual one they would meet other projects', and on
  // the next free one they would seem lost.
  preview: { port: 5213, strictPort: true },
  server: { port: 5214, strictPort: true },
  worker: { format: "es" },
  test: { include: ["tests/unit/*.test.ts", "engine/tests/*.test.ts"], testTimeout: 120_000 },
  plugins: [
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css}", "icon-32.png"],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
      },
      manifest: {
        name: "Klondike",
        short_name: "Klondike",
        description: "Klondike solitaire that can tell you whether you can still win.",
        theme_color: "#0d3825",
        background_color: "#1c7049",
        icons: [
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
