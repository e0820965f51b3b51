package compat

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/gosource"
)

// programsModule is the module path by which a release's programs import each other.
const programsModule = "example.com/sheepdog"

// A release's programs.txtar holds its example game and the Go examples of its docs. They are
// compiled as a studio's code would be, in a module of their own.
func TestGoProgramsOfEarlierReleasesStillCompile(t *testing.T) {
	t.Parallel()
	gosource.List(t, "./host") // This makes the test cache notice a change to any source file.
	for _, file := range recordsNamed(t, "programs.txtar") {
		archive, err := txtar.ParseFile(file)
		testutil.Check(t, err)
		folder := t.TempDir()
		testutil.Check(t, txtar.Write(archive, folder))
		writeModuleFiles(t, folder)

		// With -export, go list compiles the packages and their tests, but spends no time linking.
		compile := exec.CommandContext(t.Context(), "go", "list", "-export", "-test", "./...")
		compile.Dir = folder
		compile.Env = append(compile.Environ(), "GOWORK="+filepath.Join(folder, "go.work"))
		if output, err := compile.CombinedOutput(); err != nil {
			t.Errorf("%s does not compile (see docs/contributing/releasing.md): %v\n%s", file, err, output)
		}
	}
}

// writeModuleFiles makes the folder a module, in one workspace with this module. A workspace needs
// no download, and reuses the packages that are already compiled for the other tests.
func writeModuleFiles(t *testing.T, folder string) {
	goMod := string(testutil.Must(os.ReadFile(filepath.Join(gosource.Root, "go.mod"))))
	goVersion := regexp.MustCompile(`(?m)^go .*`).FindString(goMod)
	root := testutil.Must(filepath.Abs(gosource.Root))
	for name, text := range map[string]string{
		"go.mod":  fmt.Sprintf("module %s\n%s\n", programsModule, goVersion),
		"go.work": fmt.Sprintf("%s\nuse .\nuse %q\n", goVersion, root),
	} {
		testutil.Check(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
}
