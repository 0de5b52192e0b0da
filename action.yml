name: bundle-doctor
description: Names the root cause in a Kubernetes support bundle or logs, and puts it in the job summary.
branding:
  icon: activity
  color: blue

inputs:
  path:
    description: The archives, folders or files to analyse, one on each line. Together they make one bundle.
    required: true
  fail-on:
    description: What fails the step, parted by spaces or commas (warning, error, critical, unexplained, incomplete).
    default: ""
  output-dir:
    description: The folder for report.html, report.json, report.md and junit.xml.
    default: bundle-doctor-report
  namespace:
    description: Report only on these namespaces, parted by spaces or commas.
    default: ""
  since:
    description: Ignore what happened before this time.
    default: ""
  until:
    description: Ignore what happened after this time.
    default: ""
  rules:
    description: Folders of extra rules, one on each line.
    default: ""
  config:
    description: A file of suppressions.
    default: ""
  baseline:
    description: An earlier bundle or JSON report to compare with.
    default: ""
  anonymize:
    description: Replace addresses, hosts and account ids with pseudonyms (true or false).
    default: "false"
  summary:
    description: Add the Markdown report to the job summary (true or false).
    default: "true"

outputs:
  verdict:
    description: diagnosed, undiagnosed or healthy.
    value: ${{ steps.analyze.outputs.verdict }}
  cause:
    description: The id of the first root cause, or empty unless the verdict is diagnosed.
    value: ${{ steps.analyze.outputs.cause }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false

    - id: install
      name: Install bundle-doctor
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        venv="$(mktemp -d "$RUNNER_TEMP/bundle-doctor.XXXXXX")"
        "$PYTHON" -m venv "$venv"
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "bin=$venv/bin" >> "$GITHUB_OUTPUT"

    # Inputs reach the script through the environment, so none of them can become shell code.
    - id: analyze
      name: Analyse
      shell: bash
      env:
        BIN: ${{ steps.install.outputs.bin }}
        PATHS: ${{ inputs.path }}
        FAIL_ON: ${{ inputs.fail-on }}
        OUTPUT_DIR: ${{ inputs.output-dir }}
        NAMESPACES: ${{ inputs.namespace }}
        SINCE: ${{ inputs.since }}
        UNTIL: ${{ inputs.until }}
        RULES: ${{ inputs.rules }}
        CONFIG: ${{ inputs.config }}
        BASELINE: ${{ inputs.baseline }}
        ANONYMIZE: ${{ inputs.anonymize }}
        SUMMARY: ${{ inputs.summary }}
      run: |
        args=()
        add_lines() {
          while IFS= read -r line; do
            if [[ -n "$line" ]]; then args+=("$1$line"); fi
          done <<< "$2"
        }
        add_words() { add_lines "$1" "$(tr ', ' '[\n*]' <<< "$2")"; }

        # A misspelt "true" must not publish a report that was meant to be anonymous.
        for switch in "$ANONYMIZE" "$SUMMARY"; do
          if [[ "$switch" != true && "$switch" != false ]]; then
            echo "::error::anonymize and summary must be true or false"
            exit 2
          fi
        done

        mkdir -p -- "$OUTPUT_DIR"
        for name in report.html report.json report.md junit.xml; do
          rm -f -- "$OUTPUT_DIR/$name" # an earlier run's report must not pass for this one's
          args+=("--output=$OUTPUT_DIR/$name")
        done
        add_words --fail-on= "$FAIL_ON"
        add_words --namespace= "$NAMESPACES"
        add_lines --since= "$SINCE"
        add_lines --until= "$UNTIL"
        add_lines --rules= "$RULES"
        add_lines --config= "$CONFIG"
        add_lines --baseline= "$BASELINE"
        if [[ "$ANONYMIZE" == true ]]; then args+=(--anonymize); fi
        args+=(--)
        add_lines "" "$PATHS"

        # Exit code 1 means that fail-on was met, which is when the summary is most wanted.
        status=0
        "$BIN/bundle-doctor" analyze "${args[@]}" || status=$?
        if (( status > 1 )); then exit "$status"; fi

        if [[ "$SUMMARY" == true ]]; then cat -- "$OUTPUT_DIR/report.md" >> "$GITHUB_STEP_SUMMARY"; fi
        "$BIN/python" -I -c '
        import json, sys
        report = json.load(sys.stdin.buffer)
        print("verdict=" + report["verdict"])
        print("cause=" + (report["findings"][0]["cause"] if report["verdict"] == "diagnosed" else ""))
        ' < "$OUTPUT_DIR/report.json" >> "$GITHUB_OUTPUT"
        exit "$status"
