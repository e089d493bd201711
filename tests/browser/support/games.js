// Short games that each show one hard case of the rules.

export const BLACK_PASSES_LATE = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
export const EDGE_FLIP = "d3c5b6e3f2c2f6b5a5e2f3e6d2c4f4g1b4g7h8g2";
export const BLACK_PASSES = "d3c3b3b2f5a3a1c1";
export const WIPEOUT = "e6f4e3f6g5d6e7f5c5";
export const DRAW =
  "D3C5F6F5F4C3C4D2E2B4D1F3B5E3F2F1A4D6E6E7F7B6E8C6B3A5D7A3E1A6G1A2C2C7B8D8C8G8G6H6G5H5G4H4H3G7H8F8H7A8A7B7A1B2G3G2H2H1C1B1";
export const OPENING_BOARD = `${"-".repeat(27)}OX------XO${"-".repeat(27)}`;

/** The draw's first moves. Its 54th and 57th each gave up a result, and its 56th four discs. */
export const drawAfter = (moves) => DRAW.slice(0, 2 * moves).toLowerCase();
