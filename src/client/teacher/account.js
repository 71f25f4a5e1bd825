// What a teacher can do to one pupil: rename, move, take out and erase.

import { all, patch, post, postOnce, remove } from "../api.js";
import { confirm, edit } from "../common/dialogs.js";
import { button, card, choice, download, field, go, h, redraw, row } from "../common/dom.js";
import { t } from "../common/text.js";
import { hasYourCard, newCards } from "./cards.js";
import { className, pupilName } from "./handover.js";
import { pupilLocale } from "./locale.js";

/** @param {{id: string, name: string, username?: string, other_classes?: Api["NamedClass"][]}} pupil @param {() => unknown} done */
export const eraseButton = (pupil, done) =>
  button(
    t("pupil_erase"),
    async () => {
      const names = (pupil.other_classes ?? []).map(className).join("; ");
      const text = [t("pupil_erase_text"), names && t("pupil_erase_other_classes", { names })].join(" ");
      if (!(await confirm(t("pupil_erase_title", { name: pupilName(pupil) }), text, t("pupil_erase_confirm")))) return;
      await remove(`v1/users/${pupil.id}`);
      done();
    },
    { class: "danger" },
  );

/** @param {string} path @param {Api["Pupil"]} pupil */
async function correct(path, pupil) {
  const fields = [
    pupil.you_keep_account && [
      field(t("import_given_name"), "given_name", { value: pupil.given_name ?? pupil.name }),
      field(t("import_family_name"), "family_name", { value: pupil.family_name, required: false }),
      pupilLocale(pupil.locale),
    ],
    field(t("pupil_extra_seconds"), "seconds", {
      type: "number",
      min: 0,
      max: 3000,
      value: pupil.extra_puzzle_seconds,
    }),
  ];
  const saved = await edit(pupil.display_name, t("save"), fields, (_, { seconds, ...names }) =>
    patch(path, { ...names, extra_puzzle_seconds: seconds === undefined ? undefined : +seconds }),
  );
  if (saved) redraw();
}

/** @param {string} path @param {Api["Class"]} group @param {Api["Pupil"]} pupil */
async function move(path, group, pupil) {
  /** @type {Api["Class"][]} */
  const inUse = await all("v1/classes?archived=false");
  const own = inUse.filter(({ id }) => id !== group.id).map(({ id, name }) => [id, name]);
  const picker = choice(t("pupil_move_to"), "to_class_id", [...own, ["", t("pupil_move_colleague")]]);
  const code = field(t("pupil_move_code"), "to_class_code", { required: false });
  const showCode = () => (code.hidden = Boolean(picker.querySelector("select")?.value));
  picker.addEventListener("change", showCode);
  showCode();
  const history = field(t("pupil_move_history"), "keep_history", { type: "checkbox", checked: true });
  const name = pupil.display_name;
  const checked = await edit(
    t("pupil_move_title", { name }),
    t("pupil_move_check"),
    [picker, code, history],
    async (values) => {
      const { to_class_id, to_class_code } = values;
      const body = { ...(to_class_id ? { to_class_id } : { to_class_code }), keep_history: "keep_history" in values };
      return { body, to: className((await post(`${path}/transfer?dry_run=true`, body)).to) };
    },
  );
  if (!checked) return;
  const { body, to } = checked.reply;
  const text = "to_class_id" in body ? t("pupil_move_own_text") : t("pupil_move_colleague_text");
  if (!(await confirm(t("pupil_move_confirm_title", { name, class: to }), text, t("pupil_move_confirm")))) return;
  await postOnce(`${path}/transfer`, body);
  go(`class/${group.id}`);
}

/** @param {Api["Class"]} group @param {Api["Pupil"]} pupil */
export function account(group, pupil) {
  const path = `v1/classes/${group.id}/pupils/${pupil.id}`;
  const back = () => go(`class/${group.id}`);
  const takeOut = async () => {
    const title = t("pupil_remove_title", { name: pupil.display_name });
    if (!(await confirm(title, t("pupil_remove_text"), t("pupil_remove_confirm")))) return;
    await remove(path);
    back();
  };
  return card(
    t("roster_account"),
    pupil.username && h("p", {}, t("cards_username", { username: pupil.username })),
    row(
      button(pupil.you_keep_account ? t("pupil_edit") : t("pupil_edit_time"), () => correct(path, pupil)),
      hasYourCard(pupil) && button(t("roster_new_card"), () => newCards(group, [pupil.id])),
      button(t("pupil_move"), () => move(path, group, pupil)),
      button(t("pupil_remove"), takeOut),
      pupil.you_keep_account && [
        download(t("pupil_export"), `v1/users/${pupil.id}/export`, t("pupil_export_file")),
        eraseButton(pupil, back),
      ],
    ),
  );
}
