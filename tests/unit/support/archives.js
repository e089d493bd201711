// Small archives, as files.

export const pgn = (moves, tags = {}) =>
  `${Object.entries({ Event: "Club", ...tags })
    .map(([name, value]) => `[${name} "${value}"]`)
    .join("\n")}\n${moves} ${tags.Result ?? "*"}\n\n`;

function wthor(name, header, records) {
  const start = new Uint8Array(16);
  start.set([20, 25, 1, 31, ...header]);
  return new File([start, ...records], name);
}

function padded(bytes, length) {
  const record = new Uint8Array(length);
  record.set(bytes);
  return record;
}

/** Each game is its moves, its players' numbers and Black's discs. */
export function wtb(year, games) {
  const records = games.map(([moves, black, white, discs]) => {
    const codes = moves.match(/../g).map(([file, rank]) => rank * 10 + "_abcdefgh".indexOf(file));
    return padded([0, 0, black, 0, white, 0, discs, discs, ...codes], 68);
  });
  return wthor(`WTH_${year}.wtb`, [games.length, 0, 0, 0, 0, 0, year & 255, year >> 8], records);
}

export const jou = (...names) =>
  wthor(
    "WTHOR.JOU",
    [0, 0, 0, 0, names.length],
    names.map((name) => padded(Buffer.from(name), 20)),
  );
