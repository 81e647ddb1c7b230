import { defineConfig } from "vitest/config";

const common = { setupFiles: ["test/support/setup.js"], testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // By default one core is left idle, which on two cores is half.
    maxWorkers: "100%",
    projects: [
      { test: { ...common, name: "unit", include: ["test/**/*.test.js"], exclude: ["test/integration/**"] } },
      { test: { ...common, name: "integration", include: ["test/integration/*.test.js"] } },
    ],
  },
});
