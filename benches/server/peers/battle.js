// The battle's rules, which both peers serve.
import { randomUUID } from "node:crypto";

/** @typedef {{dice: string, attack_type: string, version: number}} Attack */
/** @typedef {ReturnType<typeof newBattle>} Battle */

/** @param {number} count @param {number} sides */
const roll = (count, sides) => Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));
/** @param {number[]} faces */
const total = (faces) => faces.reduce((a, b) => a + b);

export function newBattle() {
  const setup = roll(5, 20);
  const [physical, fire, magic, base_attack] = roll(4, 20);
  /** @type {Record<string, number>} */
  const resistances = { physical, fire, magic };
  const character = { health: total(setup), max_health: total(setup), resistances };
  return { id: randomUUID(), status: "active", score: 0, version: 0, character, enemy: { base_attack }, setup };
}

/**
 * Changes the battle, and returns what happened.
 * @param {Battle} battle @param {Attack} attack
 */
export function strike(battle, attack) {
  const [count, sides] = attack.dice.split("d").map(Number);
  const { character } = battle;
  const faces = roll(count, sides);
  const sum = total(faces);
  const resistance = character.resistances[attack.attack_type];
  const damage = Math.max(0, sum - resistance);
  const health_before = character.health;
  character.health = Math.max(0, health_before - damage);
  battle.score += health_before - character.health;
  battle.status = character.health > 0 ? "active" : "completed";
  battle.version += 1;
  return { faces, sum, resistance, damage, health_before, health_after: character.health };
}
