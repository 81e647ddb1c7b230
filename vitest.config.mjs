import { defineConfig } from "vitest/config";

const common = { setupFiles: ["test/support/setup.js"], testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { ...common, name: "unit", include: ["test/**/*.test.js"], exclude: ["test/integration/**"] } },
      { test: { ...common, name: "integration", include: ["test/integration/*.test.js"] } },
    ],
  },
});
