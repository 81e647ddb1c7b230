import { createServer } from "node:http";
import { onTestFinished } from "vitest";

// Each gives the events of one streamed turn: `{ text }` or `{ tool, input }`. The last event is the one that ends it.

const halves = (text) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];

function chat({ text, tool, input }) {
  const chunk = (delta, reason = null) => ({
    id: "c",
    created: 1,
    model: "m",
    choices: [{ index: 0, delta, finish_reason: reason }],
  });
  const call = {
    index: 0,
    id: "call12345",
    type: "function",
    function: { name: tool, arguments: JSON.stringify(input) },
  };
  return tool
    ? [chunk({ tool_calls: [call] }), chunk({}, "tool_calls")]
    : [...halves(text).map((content) => chunk({ content })), chunk({}, "stop")];
}

function responses({ text, tool, input }) {
  const item = tool
    ? {
        type: "function_call",
        id: "f",
        call_id: "call_1",
        name: tool,
        arguments: JSON.stringify(input),
        status: "completed",
      }
    : { type: "message", id: "i" };
  return [
    { type: "response.created", response: { id: "r", created_at: 1, model: "m" } },
    { type: "response.output_item.added", output_index: 0, item },
    ...(tool ? [] : halves(text)).map((delta) => ({
      type: "response.output_text.delta",
      item_id: "i",
      output_index: 0,
      delta,
    })),
    { type: "response.output_item.done", output_index: 0, item },
    { type: "response.completed", response: { usage: { input_tokens: 1, output_tokens: 1 } } },
  ];
}

function messages({ text, tool, input }) {
  const deltas = tool
    ? [{ type: "input_json_delta", partial_json: JSON.stringify(input) }]
    : halves(text).map((it) => ({ type: "text_delta", text: it }));
  return [
    { type: "message_start", message: { id: "i", model: "m", usage: { input_tokens: 1 } } },
    {
      type: "content_block_start",
      index: 0,
      content_block: tool ? { type: "tool_use", id: "t", name: tool, input: {} } : { type: "text", text: "" },
    },
    ...deltas.map((delta) => ({ type: "content_block_delta", index: 0, delta })),
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: tool ? "tool_use" : "end_turn" }, usage: { output_tokens: 1 } },
    { type: "message_stop" },
  ];
}

function contents({ text, tool, input }) {
  const chunk = (part, more) => ({ candidates: [{ content: { role: "model", parts: [part] }, ...more }] });
  const parts = tool ? [{ functionCall: { name: tool, args: input } }] : halves(text).map((it) => ({ text: it }));
  return [...parts.map((part) => chunk(part)), chunk({ text: "" }, { finishReason: "STOP" })];
}

const FORMATS = {
  "/chat/completions": chat,
  "/responses": responses,
  "/messages": messages,
  ":streamGenerateContent": contents,
};

/** A model that takes its turns from a script. A turn can also be `{ status }`, or have `isCut` or `hangs`. */
export async function provider(turns) {
  const requests = [];
  const server = createServer(async (request, response) => {
    let body = "";
    for await (const chunk of request) body += chunk;
    requests.push({ url: request.url, headers: request.headers, body });
    const turn = turns.shift() ?? { status: 400 };
    const format = Object.entries(FORMATS).find(([path]) => request.url.includes(path))?.[1];
    if (turn.status || !format)
      return response.writeHead(turn.status ?? 404, { "retry-after-ms": "1" }).end('{"error":{"message":"no"}}');
    response.writeHead(200, { "content-type": "text/event-stream" });
    const events = format(turn).filter(
      (event) =>
        !(turn.isCut || turn.hangs) || !/"stop"|completed"|"STOP"|end_turn|message_stop/.test(JSON.stringify(event)),
    );
    for (const event of events)
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    if (!turn.hangs) response.end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    sent: () => requests.map(({ body }) => body).join("\n"),
  };
}

export const planned = (plan) => ({ text: `Here it is.\n\`\`\`json\n${JSON.stringify(plan)}\n\`\`\`\n` });
