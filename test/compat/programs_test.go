package compat

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/gosource"
)

// programsModule is the module path by which a release's programs import each other.
const programsModule = "example.com/sheepdog"

// A release's programs.txtar holds its example game and the Go examples of its docs. They are
// compiled as a studio's code would be, in a module of their own that requires this one.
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
		if output, err := compile.CombinedOutput(); err != nil {
			t.Errorf("%s does not compile (see docs/contributing/releasing.md): %v\n%s", file, err, output)
		}
	}
}

// writeModuleFiles copies this module's requirements, so that nothing has to be downloaded.
func writeModuleFiles(t *testing.T, folder string) {
	root := testutil.Must(filepath.Abs(gosource.Root))
	goMod := string(testutil.Must(os.ReadFile(filepath.Join(root, "go.mod"))))
	goMod = strings.Replace(goMod, gosource.Module, programsModule, 1)
	goMod += "\nrequire " + gosource.Module + " v0.0.0\n"
	goMod += "replace " + gosource.Module + ` => "` + filepath.ToSlash(root) + "\"\n"
	testutil.Check(t, os.WriteFile(filepath.Join(folder, "go.mod"), []byte(goMod), 0o600))

	goSum := testutil.Must(os.ReadFile(filepath.Join(root, "go.sum")))
	testutil.Check(t, os.WriteFile(filepath.Join(folder, "go.sum"), goSum, 0o600))
}
