// Plays every game to its end through a generated client.
//
//   cd tests && npm ci && npm run types
//   npx tsx ../examples/typescript/play.ts http://127.0.0.1:8080

import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { components, paths } from "../../target/schema.js";

type Schemas = components["schemas"];

async function ok<T>(call: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await call;
  assert(data, error?.detail);
  return data;
}

const baseUrl = process.argv[2];
const tokens = await ok(createClient<paths>({ baseUrl }).POST("/v1/auth/guest"));
const api = createClient<paths>({ baseUrl, headers: { authorization: `Bearer ${tokens.access_token}` } });

async function takeTurn(game: Schemas["Session"]): Promise<{ session: Schemas["Session"] }> {
  // The key makes a retry safe, and the version stops a second tab from acting on an old state.
  const params = { path: { id: game.id }, header: { "Idempotency-Key": crypto.randomUUID() } };
  const { version } = game;
  if (game.game === "battle")
    return ok(api.POST("/v1/sessions/{id}/rolls", { params, body: { dice: "3d20", attack_type: "fire", version } }));
  if (game.game === "puzzle") {
    // The first hint names a cell, and the second gives its digit.
    const hint = () => ok(api.POST("/v1/sessions/{id}/hints", { params: { path: params.path } }));
    const { cell, digit } = await hint().then(hint);
    assert(cell && digit !== undefined);
    return ok(api.POST("/v1/sessions/{id}/moves", { params, body: { ...cell, digit } }));
  }
  // Between its questions, the tables check has none to show.
  if (game.game === "tables_check" && !game.question)
    return { session: await ok(api.POST("/v1/sessions/{id}/next", { params })) };
  const { question } = game;
  assert(question?.expression);
  const remainder = "answer_format" in question && question.answer_format === "remainder";
  const { result } = await ok(api.POST("/v1/explanations", { body: { expression: question.expression, remainder } }));
  const option = "options" in question ? question.options.find(({ value }) => value === Number(result)) : undefined;
  return ok(api.POST("/v1/sessions/{id}/answers", { params, body: { answer: option?.letter ?? result, version } }));
}

const starts: Schemas["NewSession"][] = [
  { game: "quiz", name: "Guest", age: 9 },
  { game: "drill", initials: "ABC", level: 5 },
  { game: "practice" },
  { game: "worksheet", text: "15% of 40\n? × 7 = 56" },
  { game: "tables_check", next_button: true },
  { game: "puzzle", difficulty: "hard" },
  { game: "battle" },
];
for (const body of starts) {
  let session: Schemas["Session"] = await ok(api.POST("/v1/sessions", { body }));
  while (session.status === "active") ({ session } = await takeTurn(session));
  assert(session.status === "won" || session.status === "completed");
  console.log(`${session.game}: ${session.status} with ${session.score} points`);
}
