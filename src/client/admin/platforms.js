// Registering an LMS.

import { all, postOnce, remove } from "../api.js";
import { confirm, edit } from "../common/dialogs.js";
import { button, card, field, folding, h, note, redraw, row, stack, table, when } from "../common/dom.js";
import { t } from "../common/text.js";
import { showSecret } from "./secret.js";

const PATH = "v1/lti/platforms";

async function invite() {
  /** @type {Api["LtiInvitation"]} */
  const { url, expires_at } = await postOnce("v1/lti/invitations");
  await showSecret(t("platforms_invite_title"), t("platforms_invite_text", { time: when(expires_at) ?? "" }), url);
  redraw();
}

async function registerByHand() {
  /** @param {string} path */
  const address = (path) => new URL(path, location.href).href;
  const fields = [
    h("p", {}, t("platforms_give")),
    folding(
      t("platforms_addresses"),
      [t("platforms_asks_for"), t("platforms_address")],
      [
        [t("platforms_login"), address("lti/login")],
        [t("platforms_launch"), address("lti/launch")],
        [t("platforms_keyset"), address("lti/jwks")],
      ],
    ),
    h("p", {}, t("platforms_take")),
    field(t("roster_name"), "name"),
    field(t("platforms_issuer"), "issuer"),
    field(t("platforms_client_id"), "client_id"),
    field(t("platforms_deployment"), "deployment_id"),
    field(t("platforms_auth_url"), "auth_url", { type: "url" }),
    field(t("platforms_token_url"), "token_url", { type: "url" }),
    field(t("platforms_jwks_url"), "jwks_url", { type: "url" }),
    field(t("platforms_audience"), "token_audience", { required: false }),
  ];
  /** @param {Record<string, string>} values */
  const save = ({ deployment_id, token_audience, ...rest }) =>
    postOnce(PATH, { ...rest, deployment_ids: [deployment_id], token_audience: token_audience || undefined });
  if (await edit(t("platforms_by_hand"), t("platforms_register"), fields, save)) redraw();
}

/** @param {Api["LtiPlatform"]} platform */
function buttons({ id, name }) {
  const addDeployment = async () => {
    const fields = [field(t("platforms_deployment"), "deployment_id")];
    if (await edit(name, t("save"), fields, (body) => postOnce(`${PATH}/${id}/deployments`, body))) redraw();
  };
  const destroy = async () => {
    if (!(await confirm(t("delete_title", { name }), t("platforms_delete_text"), t("delete_confirm")))) return;
    await remove(`${PATH}/${id}`);
    redraw();
  };
  return row(button(t("platforms_add_deployment"), addDeployment), button(t("delete"), destroy, { class: "danger" }));
}

export async function platforms() {
  /** @type {Api["LtiPlatform"][]} */
  const list = await all(PATH);
  const rows = list.map((platform) => [
    platform.name,
    stack(platform.issuer, note(platform.client_id)),
    platform.deployment_ids.join(", ") || t("platforms_no_deployment"),
    buttons(platform),
  ]);
  const headings = [t("roster_name"), t("platforms_issuer"), t("platforms_deployments"), t("actions")];
  return [
    card(t("platforms_heading"), table(t("platforms_heading"), headings, rows)),
    card(
      t("platforms_new_heading"),
      h("p", {}, t("platforms_new_text")),
      row(button(t("platforms_invite"), invite, { class: "primary" }), button(t("platforms_by_hand"), registerByHand)),
    ),
  ];
}
