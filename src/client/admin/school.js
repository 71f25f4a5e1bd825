// The frame around an admin's screens.

import { show } from "../common/dom.js";
import { tabs } from "../common/tabs.js";
import { t } from "../common/text.js";
import { auditLog } from "./audit.js";
import { keys } from "./keys.js";
import { platforms } from "./platforms.js";
import { staff } from "./staff.js";

/** @returns {Record<string, {label: string, draw: (...parts: string[]) => Promise<import("../common/dom.js").Child>}>} */
const schoolTabs = () => ({
  staff: { label: t("staff_heading"), draw: staff },
  keys: { label: t("keys_heading"), draw: keys },
  lms: { label: t("platforms_tab"), draw: platforms },
  audit: { label: t("audit_heading"), draw: auditLog },
});

/** @param {string} [tab] @param {string[]} parts */
export async function school(tab, ...parts) {
  const { links, current } = tabs(schoolTabs(), "school", tab);
  show(t("nav_school"), links, await current.draw(...parts));
}
