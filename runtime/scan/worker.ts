import { parentPort, workerData } from "node:worker_threads";
import { Bundle } from "../bundle/bundle.ts";
import { diskFiles } from "./disk.ts";
import { drain, readerFor, type Batch, type WorkerSettings } from "./queue.ts";

const { image, root, overlay, settings } = workerData as WorkerSettings;
const examiner = readerFor(new Bundle(image), diskFiles(root, overlay), settings);

parentPort?.on("message", (batch: Batch) => {
  void drain(examiner, batch, (results) => parentPort?.postMessage(results)).then(() => parentPort?.postMessage(null));
});
