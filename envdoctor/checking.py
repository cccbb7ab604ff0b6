"""One whole run of `check`, for the command and for the GitHub Action."""

from envdoctor.diagnosis import diagnose
from envdoctor.model import Report
from envdoctor.options import Options
from envdoctor.survey import survey


def run_check(options: Options) -> Report:
    if not options.since:
        return diagnose(survey(options))
    from envdoctor.since import earlier

    with earlier(options, options.since) as then:
        now = then.survey_now(options)
        return then.compare(now, diagnose(now))
