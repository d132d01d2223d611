// The command line that writes the same bytes as a download.

const SHELLS = {
  posix: (word) => `'${word.replaceAll("'", "'\\''")}'`,
  // PowerShell takes curly quotes for straight ones.
  powershell: (word) => `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`,
};

export const usualShell = () => (navigator.userAgent.includes("Windows") ? "powershell" : "posix");

export function commandFor(kind, options, file, shell = usualShell()) {
  const words = Object.entries(options).flatMap(([name, value]) => {
    const flag = `--${name.replaceAll("_", "-")}`;
    if (value === true) return [flag];
    return [value]
      .flat()
      .flatMap((each) => (String(each).startsWith("-") ? [`${flag}=${each}`] : [flag, String(each)]));
  });
  const quoted = [...words, "-o", file].map((word) =>
    /^(--?[a-z-]+|\w[\w.-]*)$/.test(word) ? word : SHELLS[shell](word),
  );
  return ["mazeart", kind, ...quoted].join(" ");
}
