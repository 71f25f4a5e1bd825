export default {
  arithmus: {
    input: "../../openapi/openapi.json",
    output: {
      target: "../../target/orval/arithmus.ts",
      client: "fetch",
      override: {
        mutator: { path: "send.ts", name: "send" },
        // `send` throws on an error, so each call can give just its body.
        fetch: { includeHttpResponseReturnType: false },
      },
    },
  },
};
