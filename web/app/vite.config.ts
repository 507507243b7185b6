import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  // Relative addresses let the site be served from any folder.
  base: "./",
  build: { target: "es2022", chunkSizeWarningLimit: 700 },
  plugins: [
    VitePWA({
      injectRegister: "script-defer",
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,woff2,svg,png}"],
        maximumFileSizeToCacheInBytes: 8 << 20,
        clientsClaim: true,
      },
      manifest: {
        name: "Puzzles",
        short_name: "Puzzles",
        description: "Solve the cube in your hand, and play REVERSE and Bridg-It.",
        lang: "en-GB",
        theme_color: "#f6f3ee",
        background_color: "#f6f3ee",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
