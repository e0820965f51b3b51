//go:build long

package deploy_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/fogline/fogline/internal/testutil"
)

func needTools(t *testing.T) {
	if os.Getenv("DEPLOY_TOOLS") == "" {
		t.Skip("this needs promtool, docker-compose, kustomize and caddy; .ci/deploy installs them and runs it")
	}
	t.Parallel()
}

func output(t *testing.T, env []string, program string, args ...string) []byte {
	t.Helper()
	var complaints strings.Builder
	command := exec.CommandContext(t.Context(), program, args...)
	command.Env = append(os.Environ(), env...)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", program, err, out, &complaints)
	}
	return out
}

func TestTheDashboardsQueriesParse(t *testing.T) {
	needTools(t)
	var board struct {
		Panels []struct{ Targets []struct{ Expr string } }
	}
	testutil.Check(t, json.Unmarshal([]byte(read(t, dashboard)), &board))
	rules := "groups:\n- name: dashboard\n  rules:\n"
	for i, panel := range board.Panels {
		for j, target := range panel.Targets {
			rules += fmt.Sprintf("  - {record: panel_%d_%d, expr: %q}\n", i, j,
				strings.ReplaceAll(target.Expr, "$__rate_interval", "1m"))
		}
	}
	path := filepath.Join(t.TempDir(), "rules.yml")
	testutil.Check(t, os.WriteFile(path, []byte(rules), 0o600))
	if said := output(t, nil, "promtool", "check", "rules", path); bytes.Contains(said, []byte(" 0 rules")) {
		t.Errorf("the dashboard has no queries: %s", said)
	}
}

// A container is how a deployment starts one node, which the others know as host.
type container struct {
	host string
	args []string
	env  map[string]string
}

func TestTheComposeFileKeepsABattleThroughARollingRestart(t *testing.T) {
	needTools(t)
	var file struct {
		Services map[string]struct {
			Command     []string
			Environment map[string]string
		}
	}
	env := []string{"FOGLINE_SECRET=" + secret}
	resolved := output(t, env, "docker-compose", "-f", deployFolder+"compose/compose.yaml", "config", "--format=json")
	testutil.Check(t, json.Unmarshal(resolved, &file))
	var nodes []container
	for _, name := range []string{"node-1", "node-2", "node-3", "worker"} {
		service := file.Services[name]
		nodes = append(nodes, container{host: name, args: service.Command, env: service.Environment})
	}
	runRollingRestart(t, nodes, file.Services["proxy"].Environment["GATEWAYS"])
}

// A manifest is what the test needs of a ConfigMap, a StatefulSet or a Deployment.
type manifest struct {
	Kind     string
	Metadata struct{ Name, Namespace string }
	Data     map[string]string
	Spec     struct {
		Replicas    int
		ServiceName string `yaml:"serviceName"`
		Template    struct {
			Spec struct {
				Containers []struct {
					Args []string
					Env  []struct{ Name, Value string }
				}
			}
		}
	}
}

// The proxy of the Compose file stands in for the Ingress.
func TestTheKubernetesPodsKeepABattleThroughARollingRestart(t *testing.T) {
	needTools(t)
	kinds := map[string]manifest{}
	built := output(t, nil, "kustomize", "build", deployFolder+"kubernetes")
	decoder := yaml.NewDecoder(bytes.NewReader(built))
	for {
		var m manifest
		err := decoder.Decode(&m)
		if errors.Is(err, io.EOF) {
			break
		}
		testutil.Check(t, err)
		kinds[m.Kind] = m
	}
	storage := pods(kinds["StatefulSet"], kinds["ConfigMap"].Data)
	workers := pods(kinds["Deployment"], kinds["ConfigMap"].Data)
	var gateways string
	for _, worker := range workers {
		gateways += worker.host + ":8080 "
	}
	runRollingRestart(t, append(storage, workers...), gateways)
}

var reference = regexp.MustCompile(`\$\((\w+)\)`)

// pods gives each pod its variables as Kubernetes does. A storage pod's host is its absolute name in the cluster's DNS,
// and the test fails on any other spelling, since a shorter one could be answered from outside the cluster.
func pods(m manifest, settings map[string]string) (all []container) {
	spec := m.Spec.Template.Spec.Containers[0]
	for i := range m.Spec.Replicas {
		name := fmt.Sprint(m.Metadata.Name, "-", i)
		pod := container{host: name, args: spec.Args, env: maps.Clone(settings)}
		if m.Spec.ServiceName != "" {
			pod.host = fmt.Sprintf("%s.%s.%s.svc.cluster.local.", name, m.Spec.ServiceName, m.Metadata.Namespace)
		}
		fromKubernetes := map[string]string{
			"FOGLINE_NAME":   name,
			"FOGLINE_SECRET": secret,
			"NAMESPACE":      m.Metadata.Namespace,
		}
		expand := func(found string) string { return pod.env[reference.FindStringSubmatch(found)[1]] }
		for _, v := range spec.Env {
			pod.env[v.Name] = fromKubernetes[v.Name] + reference.ReplaceAllStringFunc(v.Value, expand)
		}
		all = append(all, pod)
	}
	return all
}
