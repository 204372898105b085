export const id = 566;
export const ids = [566];
export const modules = {

/***/ 7566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeReports: () => (/* binding */ mergeReports),
/* harmony export */   reportPaths: () => (/* binding */ reportPaths)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3382);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8816);
/* harmony import */ var _compare_findings_slices_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9322);
/* harmony import */ var _compare_select_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6027);
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5530);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5175);
/* harmony import */ var _model_sides_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6368);
// The one report that the reports of a matrix of jobs add up to.








const count = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().nonnegative().nullable();
const keyList = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ count, keys: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable())) });
const phrases = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
/** What a verdict rests on. */
const storedReport = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(1),
    result: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_model_result_js__WEBPACK_IMPORTED_MODULE_3__/* .VERDICTS */ .bk),
    qualifiers: phrases,
    seconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    tables: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
        name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        result: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_model_result_js__WEBPACK_IMPORTED_MODULE_3__/* .VERDICTS */ .bk),
        key: phrases,
        sourceRows: count,
        targetRows: count,
        missing: keyList,
        extra: keyList,
        changed: keyList,
        qualifiers: phrases,
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ aspect: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
    })),
});
async function reportPaths(patterns) {
    const found = patterns.map(async (pattern) => {
        if (!(0,_compare_select_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isGlob */ .fg)(pattern) || !(0,tinyglobby__WEBPACK_IMPORTED_MODULE_5__/* .isDynamicPattern */ .ey)(pattern))
            return [pattern];
        const paths = await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_5__/* .glob */ .TI)(pattern, { dot: true });
        if (paths.length === 0)
            throw new Error(`No file matches ${pattern} in merge-reports.`);
        return paths.sort();
    });
    return (await Promise.all(found)).flat();
}
async function readReport(path) {
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(({ code }) => Promise.reject(new Error(`The report ${path} cannot be read (${code}).`)));
    try {
        // Unlike readFile, TextDecoder drops a byte order mark.
        return storedReport.parse(JSON.parse(new TextDecoder().decode(bytes)));
    }
    catch {
        throw new Error(`${path} is not a whole JSON report that this release of rowgate can read.`);
    }
}
/** Reports without the `slice` field name their slice in a qualifier alone. They give no id, and may list fewer runs. */
function withSlice(table, { source, target }, options) {
    const phrase = table.qualifiers.find((one) => /^slice \d+\/\d+$/.test(one));
    if (table.slice || !phrase)
        return table;
    const [number, count] = phrase.match(/\d+/g).map(Number);
    const scope = table.qualifiers.filter((one) => /^(where|source|target|with|wall|schema|checksums)/.test(one));
    const settings = { tables: `${source} ${target} ${table.targetName}`, options: JSON.stringify([table.key, scope]) };
    const runs = { missing: table.missing.runs, extra: table.extra.runs, changed: table.changed.runs };
    const keyKinds = Object.values(runs).some(Boolean) ? ['number'] : undefined;
    return { ...table, slice: { index: number - 1, count, settings, maxListed: options['max-listed'], runs, keyKinds } };
}
function addUp(same) {
    const [first] = same;
    const failed = same.find(({ result }) => result === 'error');
    if (failed)
        return failed;
    if (same.every(({ slice }) => slice))
        return (0,_compare_findings_slices_js__WEBPACK_IMPORTED_MODULE_1__/* .addSlices */ .r)(same);
    return same.length === 1
        ? first
        : (0,_model_result_js__WEBPACK_IMPORTED_MODULE_3__/* .uncounted */ .cP)(first.name, 'error', { error: 'it is in more than one report, and not as slices of one run.' });
}
/** Fills in `merged` from the reports at the paths. */
async function mergeReports(paths, options, merged) {
    const reports = [];
    for (const path of paths)
        reports.push(await readReport(path));
    const distinct = (pick) => [
        ...new Set(reports.flatMap((report) => pick(report) ?? [])),
    ];
    const tables = reports.flatMap((report) => report.tables.map((table) => withSlice(table, report, options)));
    merged.tables = [...(0,_model_groups_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(tables, ({ name, targetName }) => JSON.stringify([name, targetName])).values()]
        .map(addUp)
        .sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const side of _model_sides_js__WEBPACK_IMPORTED_MODULE_7__/* .SIDES */ .BV)
        merged[side] = distinct((report) => report[side]).join(', ') || undefined;
    merged.qualifiers = distinct(({ qualifiers }) => qualifiers);
    merged.notes = distinct(({ notes }) => notes);
    merged.resumedFrom = distinct(({ resumedFrom }) => resumedFrom).sort()[0];
    merged.seconds = Math.max(...reports.map(({ seconds }) => seconds));
    const [command, ...others] = distinct((report) => report.command?.replace(/ --slice \d+\/\d+(?= |$)/, ''));
    if (others.length === 0)
        merged.command = command;
    const failed = reports.findIndex(({ error, tables }) => error || tables.length === 0);
    if (failed >= 0)
        throw new Error(`${paths[failed]}: ${reports[failed]?.error ?? 'it holds no table.'}`);
    const absent = options.table?.find((pattern) => (0,_compare_select_names_js__WEBPACK_IMPORTED_MODULE_4__/* .matching */ .wC)(pattern, merged.tables, ({ name }) => name).length === 0);
    if (absent)
        throw new Error(`No report holds the table ${absent}. Check that its job has run, and has uploaded its report.`);
}


/***/ })

};
