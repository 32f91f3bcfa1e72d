// Animates emoji on the console, with the bugs that its arguments name.
const has = (word) => process.argv.includes(word);
const [width, height] = [20, 12];
let seed = 5;
const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
let board = Array.from({ length: height }, () => Array.from({ length: width }, () => random() < 0.4));

// In JavaScript, the remainder of a negative number is negative.
const wrap = (at, side) => (has("remainder") ? at : at + side) % side;

function lives(x, y) {
  let count = 0;
  for (const j of [-1, 0, 1]) {
    for (const i of [-1, 0, 1]) {
      if ((i || j) && board[wrap(y + j, height)]?.[wrap(x + i, width)]) count++;
    }
  }
  return count === 3 || (board[y][x] && count === 2);
}

setInterval(() => {
  console.clear();
  console.log(board.map((row) => row.map((cell) => (cell ? "⬛" : "⬜")).join("")).join("\n"));
  const next = has("shallow-copy") ? [...board] : board.map((row) => [...row]);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) next[y][x] = lives(x, y);
  }
  board = next;
}, 5);
