import { parentPort, workerData } from "node:worker_threads";
import { Bundle } from "../bundle/bundle.ts";
import { diskFiles } from "./disk.ts";
import { Examiner } from "./examine.ts";
import { drain, type Batch, type WorkerSettings } from "./queue.ts";

const { image, root, overlay, settings } = workerData as WorkerSettings;
const examiner = new Examiner(new Bundle(image), diskFiles(root, overlay), settings);

parentPort?.on("message", (batch: Batch) => {
  void drain(examiner, batch, (results) => parentPort?.postMessage(results)).then(() => parentPort?.postMessage(null));
});
