// Projects in the browser's database. A record is { id, kind, work, stamp, writer, changed }.
// Uploads and the thumbnail lie apart from it, so that a keystroke writes little.

const STORES = ["projects", "files", "pictures"];
const otherTabs = new BroadcastChannel("mazeart");
let opened;

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("mazeart", 1);
  request.onupgradeneeded = () => STORES.map((name) => request.result.createObjectStore(name));
  const database = await resultOf(request);
  // The browser closes it when the user clears the site's data.
  database.onclose = () => (opened = undefined);
  return database;
}

/** Runs `use` on the stores as one transaction, and gives its result once that is safely over. */
async function within(mode, use) {
  opened ??= open();
  const transaction = (await opened).transaction(STORES, mode);
  const over = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const used = use(...STORES.map((name) => transaction.objectStore(name)));
  used.catch(() => transaction.error ?? transaction.abort());
  return (await Promise.all([used, over]))[0];
}

export const whenStoredElsewhere = (listener, options) =>
  otherTabs.addEventListener("message", ({ data: id }) => listener(id), options);

/** The newest first, each with its `picture` and without its uploads. */
export function list() {
  return within("readonly", async (projects, _, pictures) => {
    const records = await resultOf(projects.getAll());
    for (const record of records) record.picture = await resultOf(pictures.get(record.id));
    return records.sort((first, second) => second.changed - first.changed);
  });
}

export function load(id) {
  return within("readonly", async (projects, files, pictures) => {
    const [record, uploads, picture] = await Promise.all(
      [projects, files, pictures].map((each) => resultOf(each.get(id))),
    );
    return record && { ...record, picture, work: { ...record.work, files: uploads ?? {} } };
  });
}

/**
 * `decide` gets the record now under `idOf()`, and gives the one to write. No other tab can come in between.
 * With `hasSameFiles` on that record, the stored uploads are left as they are.
 */
export async function write(idOf, decide) {
  const id = await within("readwrite", async (projects, files, pictures) => {
    const stored = await resultOf(projects.get(idOf()));
    const { hasSameFiles, picture, ...record } = decide(stored);
    const { files: uploads, ...work } = record.work;
    projects.put({ ...record, work, changed: Date.now() }, record.id);
    if (!hasSameFiles) files.put(uploads, record.id);
    if (picture) pictures.put(picture, record.id);
    return record.id;
  });
  otherTabs.postMessage(id);
}

export const put = (record) =>
  write(
    () => record.id,
    () => record,
  );

export function putPicture(id, picture) {
  return within("readwrite", async (projects, _, pictures) => {
    if (await resultOf(projects.getKey(id))) pictures.put(picture, id);
  });
}

export async function remove(id) {
  await within("readwrite", async (...stores) => stores.map((each) => each.delete(id)));
  otherTabs.postMessage(id);
}
