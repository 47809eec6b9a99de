export const letter = (option: number): string => String.fromCharCode(65 + option);

export const lettered = (options: string[]): string[] =>
  options.map((option, index) => `${letter(index)}: ${option}.`);
