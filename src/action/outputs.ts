import type { Report } from '../model/result.js'
import { totalsOf } from '../report/verdict.js'

/** Every output, with its description for action.yml and the docs. */
export const OUTPUTS = {
  result:
    '`match`, `drift` or `error`; `accepted` where `accept` names all drift; or `saved` for a run that only saves a fingerprint.',
  missing:
    'How many keys are in the source only. Like the other counts, a total over the tables, and empty if none was counted.',
  extra: 'How many keys are in the target only.',
  changed: 'How many keys are on both sides, with rows that differ.',
  'source-rows': 'How many rows were compared in the source.',
  'target-rows': 'How many rows were compared in the target.',
  report: 'The path of the JSON report.',
  'comment-url': 'The address of the pull request comment, if one was posted or updated.',
}

type ReportOutput = Exclude<keyof typeof OUTPUTS, 'comment-url'>

export function outputsOf(report: Report, reportPath?: string): Record<ReportOutput, string | number | null> {
  const { sourceRows, targetRows, ...keys } = totalsOf(report.tables)
  return {
    result: report.result,
    ...keys,
    'source-rows': sourceRows,
    'target-rows': targetRows,
    report: reportPath ?? null,
  }
}
