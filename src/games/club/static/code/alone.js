// Makes a room for one from the page's form, and goes to its editor.

const form = /** @type {HTMLFormElement} */ (document.querySelector("#alone"));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  enterNewRoom((address) => location.assign(address));
});
// Back is to skip a page that only leads on.
if (form.hasAttribute("data-at-once")) enterNewRoom((address) => location.replace(address));

/** @param {(address: URL) => void} go */
async function enterNewRoom(go) {
  const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  const answer = await fetch(form.action, { method: "POST", body }).catch(() => null);
  if (!answer?.ok) {
    // The server's own page says what is wrong.
    form.submit();
    return;
  }
  const editor = new URL(answer.url);
  editor.pathname += "/code";
  editor.searchParams.set("alone", "yes");
  go(editor);
}
