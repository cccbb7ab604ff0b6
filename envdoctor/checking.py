"""One whole run of `check`, for the command and for the GitHub Action."""

from envdoctor.diagnosis import diagnose
from envdoctor.errors import EnvdoctorError
from envdoctor.model import Report, Skipped
from envdoctor.options import Options
from envdoctor.survey import Survey, survey


def run_check(options: Options) -> Report:
    if not options.since:
        surveyed = survey(options)
        return _with_patch(surveyed, diagnose(surveyed))
    from envdoctor.ci.since import earlier

    with earlier(options, options.since) as then:
        surveyed = then.survey_now(options)
        return _with_patch(surveyed, then.compare(surveyed, diagnose(surveyed)))


def _with_patch(surveyed: Survey, report: Report) -> Report:
    if not surveyed.options.diff or all(finding.severity == "note" for finding in report.findings):
        return report
    from envdoctor.remedy.repair import patch_for

    try:
        return report._replace(patch=patch_for(surveyed, report))
    except EnvdoctorError as error:  # the findings stand without it
        return report._replace(skipped=(*report.skipped, Skipped("the patch", str(error))))
