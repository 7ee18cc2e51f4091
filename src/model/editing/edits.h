#pragma once

#include "model/editing/objects.h"
#include "model/problem/task_graph.h"

// What the editors do to a scenario. Each edit keeps the references between objects whole.

namespace cloudloom {

struct FieldChange {
    ObjectRef object;
    int field;
    FieldValue value;
};

/// A new id is followed through links, edges, pins, replicas, matrices and positions. All change at once, so two
/// objects may swap ids. Throws InputError for an id that is empty or taken, and then leaves the scenario half done.
/// A task that is given an unknown workflow declares it.
void setFields(Scenario& scenario, const std::vector<FieldChange>& changes);

/// With the hosts of its datacenters, the VMs and types pinned to any of those, and the tasks of its workflows.
Selection withContents(const Scenario& scenario, Selection selection);
/// Removes the objects, their contents, and every reference to them.
void removeObjects(Scenario& scenario, const Selection& selection);

/// Appends `count` objects with fresh ids and useful values: a datacenter has a host, a task has a length.
/// Hosts go into `datacenter`. For all kinds that have ids, and for edges, which have no ends yet.
Selection addObjects(Scenario& scenario, ObjectKind kind, int count = 1, int datacenter = 0);
/// Keeps the hosts' order. Returns where they are now.
Selection moveHosts(Scenario& scenario, const Selection& hosts, int datacenter);

/// As adoptPlatform(), and the workload forgets the VMs that are gone.
void replacePlatform(Scenario& scenario, const Scenario& platform);

/// The edges between the scenario's entries, a group being one node. Those with an unknown end are left out.
TaskGraph entryGraph(const Scenario& scenario);
/// Why a new edge between two tasks, or a new link between two objects, is not allowed, if it is not.
std::optional<std::string> edgeObjection(const TaskGraph& entries, int parent, int child);
std::optional<std::string> linkObjection(const Scenario& scenario, ObjectRef from, ObjectRef to);

/// The objects with their contents, positions and the links and edges among them, as a scenario of their own.
/// Hosts without their datacenter stand in one that has no id. A workflow comes along if all its tasks do.
Scenario fragmentOf(const Scenario& scenario, const Selection& selection);
/// Adds a fragment, with fresh ids for those that are taken. Its loose hosts go into `datacenter`, or into a new one
/// if there is no such. Tasks that come without their workflow join the one of that id. Returns what was added.
Selection pasteFragment(Scenario& scenario, Scenario fragment, Position shift, int datacenter);

} // namespace cloudloom
