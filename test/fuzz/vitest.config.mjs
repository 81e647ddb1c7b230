import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { setupFiles: ["test/support/setup.js"], include: ["test/fuzz/fuzz.js"], testTimeout: 0 },
});
