// Tells a guest how long their games last, and offers an account.

import { h, link } from "./dom.js";
import { isRemembered, user } from "./kept.js";
import { t } from "./text.js";

export const isGuest = () => user()?.kind === "guest";

export const accountOffer = () => link(t("guest_keep"), "register", "primary");

export const guestNotice = () =>
  isGuest() &&
  h(
    "aside",
    { class: "notice", "aria-label": t("guest_heading") },
    h("p", {}, isRemembered() ? t("guest_lasts_on_device") : t("guest_lasts_in_tab")),
    accountOffer(),
  );
