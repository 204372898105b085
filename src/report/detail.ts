/** How much of a report is laid out. Whatever is left out is counted, never dropped in silence. */
export interface Detail {
  /** Entries in each list of a table's section: keys, changed cells, groups, segments. */
  items: number
  /** Columns that a table's section names, as differing or in an error. */
  columns: number
  /** Failing tables that get a section. */
  sections: number
  /** Failing and matching tables that get a row in the overview. */
  failing: number
  matching: number
  /** The longest query or command that is shown. One that was cut would not run, so it is all or nothing. */
  listing: number
}

export const FULL_DETAIL: Detail = {
  items: 10_000,
  columns: 2000,
  sections: 1000,
  failing: 5000,
  matching: 5000,
  listing: 50_000,
}

/** Each step gives up what a reviewer would miss least. Past the last, only the verdict is left. */
export const SHRINKING_DETAIL: Detail[] = [
  FULL_DETAIL,
  { items: 1000, columns: 2000, sections: 1000, failing: 5000, matching: 1000, listing: 20_000 },
  { items: 100, columns: 200, sections: 200, failing: 1000, matching: 500, listing: 8000 },
  { items: 25, columns: 100, sections: 50, failing: 500, matching: 200, listing: 4000 },
  { items: 10, columns: 50, sections: 20, failing: 200, matching: 0, listing: 2000 },
  { items: 10, columns: 50, sections: 5, failing: 200, matching: 0, listing: 2000 },
  { items: 5, columns: 20, sections: 3, failing: 50, matching: 0, listing: 1000 },
  { items: 3, columns: 8, sections: 1, failing: 10, matching: 0, listing: 1000 },
]
