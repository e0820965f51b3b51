//go:build linux && long

package cluster

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/testutil"
)

// inNamespaceVariable is set for the copy of the test binary that runs one test in a network of its own.
const inNamespaceVariable = "CLUSTER_TEST_IN_NAMESPACE"

// A network is a cluster whose nodes each have a network namespace, as if each had a machine.
// The test's own namespace routes between them, and is where its players and proxies are.
type network struct {
	*cluster
	machines map[*process]string // addresses
	storage  []*process
}

// withNetwork runs the calling test again in new user and network namespaces, and calls body there.
// Nothing that the test sends or drops can therefore touch the machine's own network.
func withNetwork(t *testing.T, body func(*network)) {
	if os.Getenv(inNamespaceVariable) != "" {
		n := &network{cluster: newCluster(t), machines: map[*process]string{}}
		n.run("link set lo up\naddress add "+routerAddress+"/32 dev lo", findTool(t, "ip"), "-batch", "-")
		testutil.Check(t, os.WriteFile("/proc/sys/net/ipv4/ip_forward", []byte("1"), 0))
		const chain = "add table ip partition; add chain ip partition cuts { type filter hook forward priority 0; }"
		n.run(chain, findTool(t, "nft"), "-f", "-")
		body(n)
		return
	}
	t.Parallel()
	findTool(t, "ip")
	findTool(t, "nft")
	trial := exec.Command("unshare", "-rn", findTool(t, "ip"), "link", "add", "type", "veth")
	if output, err := trial.CombinedOutput(); err != nil {
		t.Skipf("this system allows no network namespaces: %v: %s", err, output)
	}
	self, err := os.Executable()
	testutil.Check(t, err)
	only := "^" + strings.ReplaceAll(regexp.QuoteMeta(t.Name()), "/", "$/^") + "$"
	timelineFlag := fmt.Sprint("-timeline=", *printTimeline)
	cmd := exec.CommandContext(t.Context(), "unshare", "-rn", self, "-test.run", only, "-test.v", timelineFlag)
	cmd.Env = append(os.Environ(), inNamespaceVariable+"=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	output, err := cmd.CombinedOutput()
	t.Logf("%s", output)
	testutil.Check(t, err)
}

// findTool finds a program on the PATH or in /usr/sbin. If it is missing, the test is skipped, or
// fails under CI.
func findTool(t *testing.T, name string) string {
	t.Helper()
	for _, candidate := range []string{name, "/usr/sbin/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", name)
	}
	t.Skipf("%s is not installed", name)
	return ""
}

func (n *network) run(input, program string, args ...string) {
	n.t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Stdin = strings.NewReader(input + "\n")
	if output, err := cmd.CombinedOutput(); err != nil {
		n.t.Fatalf("%s <<< %s: %v: %s", cmd, input, err, output)
	}
}

const routerAddress = "10.0.0.254"

func machineAddress(number int) string { return fmt.Sprint("10.0.0.", number) }

// machine describes a node on a new machine.
func (n *network) machine(name string, flags ...string) *process {
	n.t.Helper()
	address := machineAddress(len(n.machines) + 1)
	p := n.node(name, append(flags, "--listen", address+":8080", "--trusted-proxies", routerAddress+"/32")...)
	p.url = "http://" + address + ":8080"
	return n.isolate(p)
}

// isolate has a process start on the next machine. The machines are numbered from 1.
func (n *network) isolate(p *process) *process {
	n.t.Helper()
	number := len(n.machines) + 1
	address := machineAddress(number)
	n.machines[p] = address

	// An idle process keeps the namespace, so that the node can be started again in it.
	keeper := exec.CommandContext(n.t.Context(), "sleep", "infinity")
	keeper.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET, Pdeathsig: syscall.SIGKILL}
	testutil.Check(n.t, keeper.Start())
	n.t.Cleanup(func() { _ = keeper.Wait() }) // The test's context has killed it.
	enter := []string{"--net", "--target", fmt.Sprint(keeper.Process.Pid)}
	ip := findTool(n.t, "ip")
	n.run(fmt.Sprintf(`link add veth%[1]d type veth peer name eth0 netns %[2]d
		address add %[3]s peer %[4]s dev veth%[1]d
		link set veth%[1]d up`, number, keeper.Process.Pid, routerAddress, address), ip, "-batch", "-")
	n.run(fmt.Sprintf(`link set lo up
		address add %[1]s peer %[2]s dev eth0
		link set eth0 up
		route add default via %[2]s`, address, routerAddress), "nsenter", append(enter, ip, "-batch", "-")...)
	p.args = slices.Concat(enter, []string{p.program}, p.args)
	p.program = findTool(n.t, "nsenter")
	return p
}

// startStorage starts the storage nodes s1, s2 and s3 on the first three machines.
func (n *network) startStorage(flags ...string) {
	n.t.Helper()
	peers := machineAddress(1) + ":6222," + machineAddress(2) + ":6222," + machineAddress(3) + ":6222"
	for number := 1; number <= 3; number++ {
		address := machineAddress(number)
		own := []string{"--nats-listen", address + ":4222", "--cluster-listen", address + ":6222", "--peers", peers}
		p := n.machine(fmt.Sprint("s", number), slices.Concat(flags, own)...)
		p.nats = address + ":4222"
		n.storage = append(n.storage, p)
	}
	n.start(n.storage...)
	n.observeThrough(n.storage[0])
	n.awaitReplicas()
}

// workerOn starts a worker that is given only one storage node, and must learn of the others from it.
func (n *network) workerOn(server *process, name string, flags ...string) *process {
	n.t.Helper()
	return n.machine(name, append(flags, "--join", server.nats)...).start()
}

// observeThrough sends the harness's surveys and commands through one storage node, so that it sees
// that node's side of a partition.
func (n *network) observeThrough(server *process) {
	if n.bus != nil {
		n.bus.Close()
	}
	n.bus = nil
	n.servers = []string{server.nats}
}

// storageExcept returns the other storage nodes.
func (n *network) storageExcept(one *process) []*process {
	return slices.DeleteFunc(slices.Clone(n.storage), func(p *process) bool { return p == one })
}

const (
	dropSent     = "add rule ip partition cuts ip saddr %[1]s ip daddr { %[2]s } drop"
	dropReceived = "add rule ip partition cuts ip daddr %[1]s ip saddr { %[2]s } drop"
)

// drop silently drops all that one machine sends to others, and returns when that began.
func (n *network) drop(from *process, to ...*process) time.Time {
	n.t.Helper()
	return n.addCuts(dropSent, from, to)
}

// cut is drop in both directions.
func (n *network) cut(one *process, others ...*process) time.Time {
	n.t.Helper()
	return n.addCuts(dropSent+"; "+dropReceived, one, others)
}

// reject is cut by a firewall that answers for the other side, as the host of a dead process does.
func (n *network) reject(one *process, others ...*process) time.Time {
	n.t.Helper()
	rules := strings.ReplaceAll(dropSent+"; "+dropReceived, "} drop", "} meta l4proto tcp reject with tcp reset")
	return n.addCuts(rules, one, others)
}

func (n *network) addCuts(format string, one *process, others []*process) time.Time {
	n.t.Helper()
	var addresses []string
	for _, other := range others {
		addresses = append(addresses, n.machines[other])
	}
	rules := fmt.Sprintf(format, n.machines[one], strings.Join(addresses, ", "))
	n.note("%s", rules)
	n.run(rules, findTool(n.t, "nft"), "-f", "-")
	return time.Now()
}

// heal removes every cut, and waits until all nodes are ready and storage is whole.
func (n *network) heal() {
	n.t.Helper()
	n.note("heal")
	n.run("flush chain ip partition cuts", findTool(n.t, "nft"), "-f", "-")
	healed := time.Now()
	for p := range n.machines {
		n.until(p.name+" is ready again", p.isReady)
	}
	n.logMeasurement("from healing until every node is ready", time.Since(healed))
	n.awaitReplicas()
}
