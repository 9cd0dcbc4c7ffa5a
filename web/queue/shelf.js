// The phone's books, in IndexedDB. A change is shown only once it is on the disk, so what a scorer has
// seen outlives a browser that is killed. Each change is one transaction, so two tabs can share a book.

import { keepKey, keyOf } from "../lib/keys.js";
import { forget, load, namesFrom } from "../lib/storage.js";
import { bookOfOldTaps, hasStake } from "./book.js";

const STORE = "books";
/** In milliseconds: how long a saved game's book is kept, to mend a server that loses some of it. */
const KEPT = 24 * 60 * 60 * 1000;
const PATIENCE = 5000;

/** @type {Map<string, Book>} */
const books = new Map();
/** @type {Set<string>} The books that storage has refused, which are in memory alone. */
const unstored = new Set();
/** @type {Set<string>} Those that this tab has read from storage, and so may write over. */
const read = new Set();
const changes = new EventTarget();
const otherTabs = new BroadcastChannel(STORE);
/** @type {Promise<IDBDatabase> | undefined} */
let database;
let isOpeningLate = false;
/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** @param {string} queue */
export const bookOf = (queue) => books.get(queue);
export const allBooks = () => [...books.values()];

/**
 * Whether closing the page would lose this book.
 * @param {string} queue
 */
export const isAtRisk = (queue) => unstored.has(queue);

/** Whether storage may hold taps that this tab has not seen yet. */
export const isUnread = () => isOpeningLate;

/** @param {Book} book */
export const isOld = ({ taps, touched }) => !taps.length && Date.now() - touched > KEPT;

export const announce = () => changes.dispatchEvent(new Event("change"));

/**
 * Follows every book, in this tab and in others, and what the server says of them.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export const onChange = (listener, signal) =>
  changes.addEventListener("change", listener, { signal });

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return (database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("referee", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const timer = setTimeout(() => reject((isOpeningLate = true)), PATIENCE);
    request.onerror = (event) => {
      clearTimeout(timer);
      isOpeningLate = false;
      database = undefined;
      reject(event);
    };
    request.onsuccess = async () => {
      clearTimeout(timer);
      resolve(request.result);
      if (!isOpeningLate) return;
      // Scoring has gone on in memory meanwhile.
      database = Promise.resolve(request.result);
      await readAll();
      isOpeningLate = false;
      announce();
    };
  }));
}

/** @param {(store: IDBObjectStore) => void} work */
async function transact(work) {
  const connection = await connect();
  try {
    const transaction = connection.transaction(STORE, "readwrite", { durability: "strict" });
    work(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
  } catch (error) {
    // A browser may close the connection while the page sleeps.
    database = undefined;
    throw error;
  }
}

/**
 * @param {string} queue
 * @param {(book: Book | undefined) => Book | undefined} change
 * @returns {Promise<Book | undefined>}
 */
async function apply(queue, change) {
  /** @type {{ book: Book | undefined, isNew: boolean } | undefined} */
  let result;
  /** @param {Book | undefined} before */
  function run(before) {
    const book = change(structuredClone(before));
    const isNew = JSON.stringify(book) !== JSON.stringify(before);
    if (book && isNew) book.touched = Date.now();
    return (result = { book, isNew });
  }
  let isInMemory = false;
  /** @param {IDBObjectStore} store */
  function rewrite(store) {
    const stored = store.get(queue);
    stored.onsuccess = () => {
      // A book that was begun while storage failed must not replace one that was there before. It
      // stays in memory until its own taps are sent, and then gives way.
      const hidesStored = stored.result && unstored.has(queue) && !read.has(queue);
      isInMemory = hidesStored && Boolean(books.get(queue)?.taps.length);
      if (isInMemory) return void run(books.get(queue));
      const isNewer = unstored.has(queue) && !hidesStored;
      const { book, isNew } = run(isNewer ? books.get(queue) : stored.result);
      read.add(queue);
      if (!book) store.delete(queue);
      else if (isNew || isNewer) store.put(book, queue);
    };
  }
  try {
    await transact(rewrite).catch(() => transact(rewrite));
    if (!isInMemory) unstored.delete(queue);
  } catch {
    unstored.add(queue);
  }
  const { book, isNew } = result ?? run(books.get(queue));
  if (book) books.set(queue, book);
  else books.delete(queue);
  if (isNew) otherTabs.postMessage(queue);
  if (isInMemory && !book?.taps.length) edit(queue, () => {});
  else announce();
  return book;
}

/**
 * Makes, replaces or deletes a book. Changes take effect in the order that they were asked for.
 * @param {string} queue
 * @param {(book: Book | undefined) => Book | undefined} change
 */
export function replace(queue, change) {
  const done = turn.then(() => apply(queue, change));
  turn = done.catch(() => {});
  return done;
}

/**
 * Changes a book, if there is one.
 * @param {string} queue
 * @param {(book: Book) => unknown} change
 */
export function edit(queue, change) {
  return replace(queue, (book) => {
    if (book) change(book);
    return book;
  });
}

async function readAll() {
  /** @type {IDBRequest<IDBValidKey[]> | undefined} */
  let stored;
  const queues = await transact((store) => (stored = store.getAllKeys())).then(
    () => stored?.result.map(String) ?? [],
    () => [],
  );
  for (const queue of new Set([...queues, ...books.keys()])) {
    // The sender discards a scorer's book, once it has seen that the server needs nothing from it.
    await replace(queue, (book) => (book && isOld(book) && !hasStake(book) ? undefined : book));
  }
}

/** Release 9dc4979 kept each tap in localStorage, under its game's queue. */
async function takeOverOldTaps() {
  for (const queue of new Set(namesFrom("tap:").map((name) => name.split(":")[1]))) {
    const names = namesFrom(`tap:${queue}:`);
    const taps = names.map(load).filter(Boolean);
    if (!taps.length || bookOf(queue)?.taps.length) continue;
    await replace(queue, () => bookOfOldTaps(taps));
    if (!isAtRisk(queue)) names.forEach(forget);
  }
  namesFrom("cache:state:").forEach(forget);
}

export async function openShelf() {
  await readAll();
  await takeOverOldTaps();
  // A browser that was killed may have lost a key from localStorage.
  for (const [name, key] of allBooks().flatMap(({ keys }) => Object.entries(keys))) {
    if (key && !keyOf(name)) keepKey(name, key);
  }
  otherTabs.onmessage = ({ data }) => edit(data, () => {});
  // A tab that slept has missed those messages.
  document.addEventListener("visibilitychange", () => document.hidden || readAll());
  addEventListener("beforeunload", (event) => {
    if (allBooks().some(({ queue, taps }) => taps.length && isAtRisk(queue)))
      event.preventDefault();
  });
}
