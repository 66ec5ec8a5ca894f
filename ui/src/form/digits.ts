/** A number or a time as Chinese and Japanese keyboards type it, "２２：００" or "１。５", in ASCII. */
export const withPlainDigits = (typed: string) =>
  typed.normalize("NFKC").replaceAll("。", ".").replaceAll("、", ",");
