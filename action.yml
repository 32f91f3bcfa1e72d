name: life
description: Puts the life command on the PATH, and may run it, to check golden files or to grade a Life program.
inputs:
  args:
    description: The words after `life`, such as `check golden`. Quotes keep words together, and no shell reads them.
    default: ""
  version:
    description: The tag of the release to download. Without it, that is the action's own.
    default: ""
runs:
  using: composite
  steps:
    # Inputs reach the script only as variables, so they can never become shell code.
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action"'
      env:
        LIFE_ARGS: ${{ inputs.args }}
        LIFE_VERSION: ${{ inputs.version }}
        LIFE_ACTION_REF: ${{ github.action_ref }}
        LIFE_REPOSITORY: ${{ github.action_repository }}
