cause: helm.chart-not-found
title: "{% if chart %}Chart {{ chart }}{% else %}The chart{% endif %} {{ chart_version or '' }} is not in its repository"
explanation: >-
  The repository's index, or the local copy of it, has no chart of this name and version. The copy may be stale, the
  version a pre-release or withdrawn, or the chart may have moved to another repository.
detect:
  - text:
      - 'chart "(?<chart>[^"\n]+)" (?:(?:version|matching) "?(?<chart_version>[^"\s]*)"? )?not found in \S+ (?:repository|index)'
      - 'no ''(?<chart>[^''\n]+)'' chart with version matching ''(?<chart_version>[^''\n]*)'' found'
      - 'no chart version found for (?<chart>\S+)'
      - 'no chart name found'
      - 'could not locate a version matching provided version string (?<chart_version>\S+)'
      - 'unable to locate any tags in provided repository'
      - 'can''t get a valid version for (?:repositories|dependency|\d+ subchart)'
      - 'found in (?:Chart|requirements)\.yaml, but missing in charts/ directory: (?<chart>[\w.-]+)'
      - '(?:Error|FAILED): repo [\w.-]+ not found'
      - 'non-absolute URLs should be in form of repo_name/path_to_chart'
      - 'no repository definition for '
      - '(?:^Error|FAILED): (?<chart>[\w-]+\.[\w.:-]+/[\w./-]+):(?<chart_version>v?\d[\w.+-]*): not found'
      - 'FAILED: path "(?<chart>[^"\n]+)" not found'
    says: &says "the repository has no chart {{ chart or 'of that name' }} {{ chart_version or '' }}"
    confidence: high
  - signal: chart-fetch-failed
    failure: [not-found, none]
    matches: {text: '\.tgz"? ?: 404|: not found|manifest.unknown|name.unknown'}
    if: "!matches(text, 'index\\.yaml')"
    says: *says
  - text: '(?:Error|FAILED): failed to download "(?<chart>[^"\n]+)"(?: at version "(?<chart_version>[^"\n]+)")?'
    nowhere: [chart-fetch-failed]
    says: Helm cannot download {{ chart }} {{ chart_version or '' }}
check:
  - helm repo list
  - helm search repo {{ chart }} --versions --devel
fix:
  - Add the repository if it is missing, run `helm repo update`, and ask for a version that it lists. That is the chart's version, not the application's.
  - For a chart's own dependencies, run `helm dependency build` in its folder.
references:
  - https://helm.sh/docs/helm/helm_search_repo/
examples:
  - input: 'Error: INSTALLATION FAILED: chart "tides" matching 9.9.0 not found in harbour index. (try ''helm repo update''): no chart version found for tides-9.9.0'
  - input: "invalid chart reference: failed to get chart version for remote reference: no 'tides' chart with version matching '9.x' found"
  - input: 'Error: looks like "https://charts.example.org" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.org/index.yaml : 404 Not Found'
    expect: helm.repo-unreachable
