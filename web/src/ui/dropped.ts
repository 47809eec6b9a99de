// Several files, or a folder, as the one zip that the server takes.

const MOST_FILES = 20_000;

interface Named {
  name: string;
  input: File;
}

async function filesIn(entry: FileSystemEntry, found: Named[]): Promise<void> {
  if (entry.isFile) {
    const input = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    found.push({ name: entry.fullPath.slice(1), input });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // It gives a hundred at a time. The server refuses a zip of more than the most.
  while (found.length <= MOST_FILES) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (!some.length) return;
    for (const inner of some) await filesIn(inner, found);
  }
}

/** It is named after the folder, or after the file that is no picture or clip. */
export async function asOne(
  files: File[],
  entries: FileSystemEntry[] = [],
): Promise<File | undefined> {
  const folder = entries.find((entry) => entry.isDirectory);
  if (!folder && files.length < 2) return files[0];
  const named: Named[] = folder ? [] : files.map((input) => ({ name: input.name, input }));
  for (const entry of folder ? entries : []) await filesIn(entry, named);
  const sheet = files.find(
    ({ type, size }) => size && !/^(image|audio|video)\//.test(type) && type !== "",
  );
  const { downloadZip } = await import("client-zip");
  return new File(
    [await downloadZip(named).blob()],
    sheet?.name ?? `${(folder ?? files[0])?.name}.zip`,
  );
}
