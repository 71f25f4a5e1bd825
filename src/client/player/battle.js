import { announce, button, capital, card, choice, facts, field, h, link, row, show } from "../common/dom.js";
import { quit } from "./questions.js";

/** @param {number[]} faces */
const dice = (faces) =>
  h(
    "span",
    { class: "dice" },
    faces.map((face) => [h("span", { class: "die" }, face), " "]),
  );

/** @param {Api["RollResult"]} roll */
const working = (roll) => [
  `The dice add up to ${roll.sum}.`,
  ...(roll.base_attack_added ? [`The base attack adds ${roll.base_attack_added}.`] : []),
  `${capital(roll.attack_type)} resistance blocks up to ${roll.resistance}, so the damage is ${roll.damage}.`,
  `Health goes from ${roll.health_before} to ${roll.health_after}.`,
];

/** @param {import("../api.js").Game<Api["BattleSession"]>} game @param {Api["RollResult"]} [last] */
export function battle(game, last) {
  const { id, character, enemy, setup, score, status, add_base_attack } = game.session;
  const [count, sides] = (last?.dice ?? "3d6").split("d");
  const picker = h(
    "form",
    { class: "row", onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    field("How many dice?", "count", { type: "number", min: 1, max: 1000, value: count }),
    choice(
      "Which die?",
      "sides",
      ["4", "6", "8", "10", "20"].map((n) => [n, `d${n}`]),
      sides,
    ),
  );
  /** @param {string} attack_type */
  const attack = (attack_type) =>
    button(
      `${capital(attack_type)} attack`,
      async () => {
        const picked = new FormData(picker);
        const roll = await game.act("rolls", { dice: `${picked.get("count")}d${picked.get("sides")}`, attack_type });
        announce(working(roll).join(" "));
        battle(game, roll);
      },
      { id: attack_type, class: "primary" },
    );
  const resistances = Object.entries(character.resistances).map(([kind, value]) => [
    `${capital(kind)} resistance`,
    value,
  ]);
  show(
    status === "active" ? "Dice battle" : "The battle is over!",
    h(
      "div",
      { class: "cards" },
      card(
        "The character",
        h(
          "label",
          {},
          `Health: ${character.health} of ${character.max_health}`,
          h("progress", { max: character.max_health, value: character.health }),
        ),
        h("p", {}, "Rolled at the start: ", dice(setup.health)),
        facts(Object.fromEntries(resistances)),
      ),
      card(
        "The enemy: you!",
        facts({ [add_base_attack ? "Base attack" : "Base attack (not added)"]: enemy.base_attack, Score: score }),
        status === "active"
          ? [picker, row(Object.keys(character.resistances).map(attack), quit(game))]
          : row(link("See your report", `report/${id}`)),
      ),
    ),
    last &&
      card(
        `You rolled ${last.dice}`,
        dice(last.faces),
        h(
          "ol",
          {},
          working(last).map((step) => h("li", {}, step)),
        ),
      ),
  );
}
