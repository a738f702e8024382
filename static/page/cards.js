// Prints the pupils' cards.

document.querySelector("button")?.addEventListener("click", () => print());
