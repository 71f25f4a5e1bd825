// Gives the reference client's JSDoc the API's types. `npm run types` generates them.
type Api = import("../../target/schema.js").components["schemas"];
