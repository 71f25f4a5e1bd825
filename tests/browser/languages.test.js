import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, call, inspect, makeClass, open, press, reply, sees, staffMember, switchTo } from "./browser.js";

const ENGLISH = { locale: "en-GB" };
const language = (page) => page.locator("select.language:visible").last();
const isIn = (page, locale) => page.locator(`html[lang="${locale}"] main:not([inert])`).waitFor();

test("a child in Spain gets their own notation, and can change language half-way", async (t) => {
  const page = await open(t, undefined, { locale: "es-ES", hasTouch: true, isMobile: true });
  await inspect(page, "es-signin");
  await page.locator("form button").first().click();
  await sees(page, "¡Hola");
  await inspect(page, "es-home");
  const questions = ["1725 / 15", "12.5 + 3.75", "1/2 + 1/4"].map((expression) => ({ expression }));
  await page.goto(`${page.url().split("#")[0]}#/play/none`);
  await switchTo(page, await call(page, "v1/sessions", { game: "worksheet", questions }));
  await sees(page, "¿Cuánto es 1725 : 15?");
  await page.locator("input[name=answer]").fill("105");
  await page.keyboard.press("Enter");
  const drawing = page.locator(".sheet .beside").last();
  const [dividend, divisor, quotient] = await Promise.all(
    ["div > div", ".divisor", ".result"].map((part) => drawing.locator(part).first().boundingBox()),
  );
  assert(divisor.x >= dividend.x + dividend.width && quotient.y >= divisor.y + divisor.height);
  assert.equal(await drawing.locator(".result").textContent(), "115");
  await inspect(page, "es-division");

  await press(page, "Siguiente");
  await sees(page, "12,5 + 3,75");
  for (const key of ["1", "6", "Coma", "2"]) await press(page, key);
  assert.equal(await page.locator("input[name=answer]").inputValue(), "16,2");
  await page.keyboard.press("Enter");
  await sees(page, "16,25");
  assert.equal(await page.locator(".sheet .result").last().textContent(), "16,25");

  await language(page).selectOption("en-US");
  await sees(page, "3 of 3");
  await page.reload();
  await sees(page, "3 of 3");
  await isIn(page, "en-US");
  await language(page).selectOption("");
  await sees(page, "3 de 3");
});

test("a choice at the sign-in page goes with the child who made it, and not to the next", async (t) => {
  const page = await open(t, undefined, ENGLISH);
  await language(page).selectOption("es-419");
  await isIn(page, "es-419");
  await page.locator("form button").first().click();
  await sees(page, "¡Hola");
  assert.equal((await call(page, "v1/me")).locale, "es-419");
  await press(page, "Cerrar sesión");
  await page.locator("dialog .danger").click();
  await sees(page, "Welcome to Arithmus!");
});

test("the puzzle changes language from its rules", async (t) => {
  const [page] = await begin(t, "puzzle", undefined, ENGLISH);
  await press(page, "Rules");
  await language(page).selectOption("es-419");
  await sees(page, "¿");
  await inspect(page, "es-puzzle", { fitsOneScreen: true });
});

test("a class's language reaches its cards, and pupils who are already signed in", async (t) => {
  const teacher = await staffMember(t, "teacher", "bilingual");
  const { id, class_code } = await makeClass(teacher, "Year 4");
  const setLanguage = async (locale) => {
    await teacher.goto(teacher.url().replace(/#.*/, `#/class/${id}/settings`));
    await teacher.locator("main select[name=locale]").selectOption(locale);
    await reply(teacher, "", () => press(teacher, "Set the language"), "PATCH");
  };
  await setLanguage("es-419");
  await press(teacher, "Pupils");
  await press(teacher, "Add one pupil");
  await teacher.getByLabel("Given name").fill("Ana");
  const card = await reply(teacher, "/pupils", () => press(teacher, "Add the pupil"));
  await sees(teacher, "Print these now");
  assert.match(await teacher.locator('.printed [lang="es-419"]').textContent(), /Palabras secretas/);
  await press(teacher, "Back to the class");
  await press(teacher, "Leave");

  const pupil = await open(t, undefined, ENGLISH);
  await pupil.getByLabel("Class code").fill(class_code);
  await pupil.getByLabel("Username").first().fill(card.username);
  await pupil.getByLabel("Secret words").fill(card.secret_words);
  await press(pupil, "Join my class");
  await sees(pupil, "¡Hola, Ana!");
  await setLanguage("en-US");
  await press(pupil, "Historial");
  await isIn(pupil, "en-US");
  await setLanguage("");
  await press(pupil, "Games");
  await isIn(pupil, "en-GB");
  await sees(pupil, "Hello, Ana!");
});

test("a teacher in Spain edits an assignment's questions as they typed them", async (t) => {
  const teacher = await staffMember(t, "teacher", "maestra", ENGLISH);
  const { id } = await makeClass(teacher, "Year 5");
  const questions = [{ expression: "1.125 + 1.2" }, { expression: "17 ÷ 5", remainder: true }];
  await call(teacher, `v1/classes/${id}/assignments`, { game: "worksheet", options: { questions } });
  await language(teacher).selectOption("es-ES");
  await press(teacher, "Tareas");
  await teacher.getByRole("button", { name: /^Editar/ }).click();
  const box = teacher.locator("textarea");
  assert.equal(await box.inputValue(), "1,125 + 1,2\n17 : 5 con resto\n");
  await box.fill(`${await box.inputValue()}2 + 2`);
  const saved = await reply(teacher, "/assignments/", () => press(teacher, "Guardar"), "PATCH");
  assert.equal(saved.options.questions[0].expression, "1.125 + 1.2");
});
