package architecture_test

import (
	"go/token"
	"go/types"
	"os"
	"testing"

	"github.com/fogline/fogline/internal/testutil/gosource"
)

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

// Compiling for another system takes minutes. Checking only this module's functions takes seconds.
func TestTheProgramTypeChecksOnEverySystemOfARelease(t *testing.T) {
	if os.Getenv("CI") != "true" {
		t.Skip("it is slow, so it runs only with CI=true")
	}
	for _, target := range [][2]string{{"windows", "amd64"}, {"darwin", "arm64"}, {"linux", "arm64"}} {
		t.Setenv("GOOS", target[0])
		t.Setenv("GOARCH", target[1])
		t.Setenv("CGO_ENABLED", "0")
		fset := token.NewFileSet()
		checked := map[string]*types.Package{"unsafe": types.Unsafe}
		for _, p := range gosource.List(t, "-deps", "./cmd/fogline") { // Each comes after those that it imports.
			if checked[p.ImportPath] != nil {
				continue
			}
			config := types.Config{
				IgnoreFuncBodies: !within(p.ImportPath, module),
				Sizes:            types.SizesFor("gc", target[1]),
				Error:            func(err error) { t.Errorf("%s/%s: %v", target[0], target[1], err) },
				Importer: importerFunc(func(path string) (*types.Package, error) {
					if vendored, is := p.ImportMap[path]; is {
						path = vendored
					}
					return checked[path], nil
				}),
			}
			// The config's Error function has already reported every error.
			checked[p.ImportPath], _ = config.Check(p.ImportPath, fset, p.Parse(t, fset), nil)
		}
	}
}
