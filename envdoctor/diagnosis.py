"""Running every check on what was read."""

from collections.abc import Iterable, Mapping

from envdoctor import cache
from envdoctor.errors import EnvdoctorError
from envdoctor.ignores import apply_ignores
from envdoctor.merging import merge_causes, merge_repeats
from envdoctor.model import Environment, Finding, InstallSet, Report, Requirement, Skipped, Target
from envdoctor.report.heading import heading
from envdoctor.sources.environment import stamp_of
from envdoctor.survey import Survey


def diagnose(survey: Survey) -> Report:
    findings, skipped = [], []
    if environment := survey.environment:
        findings += _found_in(environment.path, diagnose_environment(survey, environment))
    for install_set, target in survey.sets:
        found, passed_over = diagnose_set(survey, install_set, target)
        findings += _found_in(install_set.path, found)
        skipped += passed_over
    return report_of(survey, findings, skipped)


def report_of(survey: Survey, findings: Iterable[Finding], skipped: Iterable[Skipped]) -> Report:
    kept, ignored = apply_ignores(merge_repeats(findings), survey)
    return Report(
        checked=heading(survey),
        findings=tuple(kept),
        inputs=survey.files,
        skipped=tuple(dict.fromkeys((*survey.skipped, *skipped))),
        ignored=tuple(ignored),
        environment=survey.environment,
        fail_on=survey.options.fail_on or survey.config.fail_on or "warning",
    )


def diagnose_environment(survey: Survey, environment: Environment) -> list[Finding]:
    from envdoctor.sources.host import gpu_count

    sets, unread = _declarations(survey, environment)
    gpus = gpu_count()

    def inspect() -> list[Finding]:
        from envdoctor.checks.environment import check_environment

        wanted = wanted_of(survey, environment)
        return check_environment(
            environment, survey.project, survey.rules, wanted, gpus, survey.options.no_cache
        )

    declared = (sets, [(path, cache.stamp(path)) for path in unread])
    key = (stamp_of(environment), survey.project.stamp, survey.rules.stamp, declared, gpus)
    findings = cache.remember("findings", key, inspect, refresh=survey.options.no_cache)
    if gpus:
        from envdoctor.checks.gpu import check_gpu

        findings = findings + check_gpu(environment)
    if survey.options.imports:
        from envdoctor.checks.imports import check_imports

        findings = findings + check_imports(environment, wanted_of(survey, environment))
    return merge_causes(findings)


def diagnose_set(
    survey: Survey, install_set: InstallSet, target: Target
) -> tuple[list[Finding], list[Skipped]]:
    if not survey.options.resolves or (install_set.locked and not survey.options.deep):
        return _diagnose_offline(survey, install_set, target), []
    from envdoctor.checks.resolved import check_resolved
    from envdoctor.index.client import open_index

    index = open_index(survey.options)
    try:
        findings, skipped = check_resolved(survey, install_set, target, index)
    except EnvdoctorError as failure:
        why = f"{str(failure).rstrip('.')}. It was judged offline instead"
        return _diagnose_offline(survey, install_set, target), [Skipped(f"resolving {install_set.path}", why)]
    by_rules = _diagnose_offline(survey, install_set, target) if install_set.locked else []
    return merge_causes(by_rules + findings), skipped


def _diagnose_offline(survey: Survey, install_set: InstallSet, target: Target) -> list[Finding]:
    from envdoctor.checks.ranges import check_ranges

    installed = _really_installed(survey, install_set, target)
    return check_ranges(install_set, target, survey.rules, survey.code_of(install_set), installed)


def _found_in(path: str, findings: Iterable[Finding]) -> list[Finding]:
    return [finding._replace(subjects=(path,)) for finding in findings]


def _declarations(survey: Survey, environment: Environment) -> tuple[list[InstallSet], list[str]]:
    """The install sets that belong to an environment, or else the files that would say."""
    sets = [each for each, _ in survey.sets if survey.environments.get(each.path) is environment]
    return sets, [] if sets else survey.project.main_dependency_files


def wanted_of(survey: Survey, environment: Environment) -> list[Requirement]:
    """What the project itself asks for, and has got. An optional part may not have been installed."""
    sets, unread = _declarations(survey, environment)
    if unread:
        from envdoctor.sources.files import read_files

        sets = list(read_files(unread, optional=unread)[1])
    entries = [
        entry._replace(extras=()) if each.label else entry
        for each in [each for each in sets if not each.locked] or sets
        for entry in each.requirements
        if entry.is_direct and entry.name in environment.distributions
    ]
    return list(dict.fromkeys(entries))


def _really_installed(survey: Survey, install_set: InstallSet, target: Target) -> Mapping[str, str]:
    """The versions in the lock or compiled file of an install set, or else in its environment."""
    from envdoctor.sources.locks import locked_versions

    if install_set.locked:
        return {}
    if locked := locked_versions(install_set.path, target):
        return locked
    environment = survey.environments.get(install_set.path)
    return {name: each.version for name, each in environment.distributions.items()} if environment else {}
