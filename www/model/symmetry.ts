/** The board as it is, turned and mirrored: all eight ways. */
export function symmetriesOf(board: string): string[] {
  return Array.from({ length: 8 }, (_, way) =>
    board.replace(/./g, (_, index: number) => {
      const row = way & 1 ? 7 - (index >> 3) : index >> 3;
      const column = way & 2 ? 7 - (index & 7) : index & 7;
      return board.charAt(way & 4 ? column * 8 + row : row * 8 + column);
    }),
  );
}
