// Moves a launch along. Where cookies are blocked, the LMS's own page keeps the launch's secret for us.

const element = document.getElementById("step");
const { step, target = "", origin = "", key, value } = element?.dataset ?? {};
/** @type {Window} */
const lms = parent === window ? (opener ?? window) : parent;

/** Resolves to the LMS's reply, or to nothing if there is none in time. @param {string} subject @returns {Promise<{value?: string} | undefined>} */
function storage(subject) {
  const message_id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return new Promise((resolve) => {
    setTimeout(resolve, 3000);
    addEventListener("message", (event) => {
      if (
        event.origin === origin &&
        event.data?.message_id === message_id &&
        event.data.subject === `${subject}.response`
      )
        resolve(event.data);
    });
    try {
      const frame = target === "_parent" ? lms : Reflect.get(lms.frames, target);
      frame.postMessage({ subject, message_id, key, value }, origin);
    } catch {
      resolve(undefined);
    }
  });
}

/** Our own page in the LMS's frame, if that is what opened this window. */
function waitingFrame() {
  try {
    /** @type {Document | undefined} */
    const frame = opener?.document;
    return frame?.getElementById("new-window") ? frame : undefined;
  } catch {
    // The LMS itself opened it.
    return undefined;
  }
}

const frame = step === "submit" && waitingFrame();

if (frame && element instanceof HTMLFormElement) {
  // An LMS takes the teacher's choice only from its own frame.
  frame.body.appendChild(element).submit();
  setTimeout(close, 500);
} else if (element instanceof HTMLAnchorElement) {
  await storage("lti.put_data");
  location.replace(element.href);
} else if (element instanceof HTMLFormElement) {
  if (step === "get") element.binding.value = (await storage("lti.get_data"))?.value ?? "";
  element.submit();
} else if (step === "close") {
  lms.postMessage({ subject: "org.imsglobal.lti.close" }, "*");
}

export {};
