// Paints all of src/games/stratego/static/art, or only the parts that are named:
//
//   npm run art [planets] [sprites] [pictures] [sheet]

/** In the order in which they build on each other. */
const PARTS = ["planets", "sprites", "pictures", "sheet"];

const named = process.argv.slice(2);
const unknown = named.find((part) => !PARTS.includes(part));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${PARTS.join(", ")}.`);

for (const part of PARTS.filter((part) => !named.length || named.includes(part))) {
  await (await import(`./${part}/index.js`)).generate();
}
