import { count } from "../../../strings/en/game";
import { experiments } from "./experiments-en";
import { lesson } from "./lesson-en";

export const lab = {
  title: "Outflank: the Lab",
  name: "Outflank Lab",
  claim: "Do faster playouts make a stronger player?",
  introduction:
    "In 2009, Kubota, Sato and Takahashi sped playouts up with the SIMD instructions and the cores " +
    "of a PlayStation 3, and their program won more. Run their experiments again, here on your " +
    "own machine.",
  publisher: ", IPSJ.",
  threads: (threads: number) => `The Lab has ${threads} threads here, and counts each as a core.`,
  oneThread: "Your browser reports one core, so the Lab can show nothing about cores.",
  keepQuiet: "While an experiment runs, keep this tab in front and other programs quiet.",
  contents: "Experiments",
  /** Joins sentences. */
  paragraph: (...sentences: string[]) => sentences.filter(Boolean).join(" "),

  device: {
    title: "How fast is this device?",
    description: "A playout is one game played to its end. The engine chooses its moves by them.",
    measure: "Measure this device",
    result: (random: string, guided: string, threads: number) =>
      `My device plays ${random} random games of Reversi a second, or ${guided} guided ones, ` +
      `on ${count(threads, "core")}. How about yours?`,
    share: "Your result, to share",
  },

  settings: "Settings",
  run: "Run",
  cancel: "Cancel",
  about: (amount: number, unit: "second" | "minute" | "hour") => `About ${count(amount, unit)}`,
  waiting: "Another experiment is running.",
  starting: "Starting…",
  round: (round: number, of: number) => `Round ${round} of ${of}`,
  finished: "Finished.",
  cancelled: "Cancelled.",
  failed: "Failed.",
  engineStopped: "The engine stopped.",
  fewerThreads: (started: number, wanted: number) =>
    `The browser started only ${started} of ${wanted} threads.`,

  chart: (measure: string, axis: string) =>
    `${measure} by ${axis.toLowerCase()}. The data table has the figures.`,
  unmeasured: "Nothing measured yet",
  caption: (settings: [label: string, value: string][]) =>
    `${settings.map((pair) => pair.join(": ")).join(" · ")}.`,
  interval: (value: string, low: string, high: string) => `${value} (${low} to ${high})`,
  dataTable: "Data table",
  dataOf: (title: string) => `Data: ${title}`,
  exportCsv: "Export CSV",
  tooLittle: "That is too little to tell a result from noise.",

  ...experiments,
  lesson,
};
