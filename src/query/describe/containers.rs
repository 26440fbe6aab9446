//! Each container of a pod or a template, beside its status.

use super::page::Page;
use crate::document::Node;
use crate::query::Result;
use crate::query::columns::View;

pub fn write(page: &mut Page, spec: Option<Node>, status: Option<Node>) -> Result {
    let lists = [
        ("Init Containers", "initContainers", "initContainerStatuses"),
        ("Containers", "containers", "containerStatuses"),
    ];
    for (title, list, statuses) in lists {
        for (at, container) in spec.into_iter().flat_map(|spec| spec.items(list)).enumerate() {
            if at == 0 {
                page.title(0, title)?;
            }
            let name = container.str("name");
            page.title(2, &name)?;
            page.field(4, "Image", &container.str("image"))?;
            if let Some(status) = status.and_then(|status| status.items(statuses).find(|own| own.str("name") == name)) {
                state(page, "State", status.get("state"))?;
                state(page, "Last State", status.get("lastState"))?;
                page.field(4, "Ready", &status.str("ready"))?;
                page.field(4, "Restart Count", &status.str("restartCount"))?;
            }
            settings(page, container)?;
        }
    }
    Ok(())
}

fn state(page: &mut Page, title: &str, state: Option<Node>) -> Result {
    let Some(state) = state.and_then(|state| state.children().next()) else { return Ok(()) };
    page.field(4, title, &state.key())?;
    page.field(6, "Reason", &state.str("reason"))?;
    page.field(6, "Exit Code", &state.str("exitCode"))?;
    page.time(6, "Started", state.time("startedAt"))?;
    page.time(6, "Finished", state.time("finishedAt"))?;
    page.field(6, "Message", &state.str("message"))
}

fn settings(page: &mut Page, container: Node) -> Result {
    let compact = |node: Node| crate::query::jsonpath::Item::Node(node).text().into_owned();
    for (name, path) in [("Command", "command"), ("Args", "args")] {
        page.field(4, name, &container.items(path).map(Node::text).collect::<Vec<_>>().join("\n"))?;
    }
    page.lines(
        4,
        "Ports",
        container.items("ports").map(|port| format!("{}/{}", port.str("containerPort"), port.str("protocol"))),
    )?;
    for (name, path) in [("Requests", "resources.requests"), ("Limits", "resources.limits")] {
        page.field(4, name, &View::pairs(container.at(path)).join(", "))?;
    }
    for (name, path) in [("Startup", "startupProbe"), ("Liveness", "livenessProbe"), ("Readiness", "readinessProbe")] {
        page.lines(4, name, container.get(path).map(compact).into_iter())?;
    }
    let variable = |variable: Node| {
        format!(
            "{}={}",
            variable.str("name"),
            variable.get("value").or(variable.get("valueFrom")).map(compact).unwrap_or_default()
        )
    };
    let variables = container.items("env").map(variable).chain(container.items("envFrom").map(compact));
    page.field(4, "Environment", &variables.collect::<Vec<_>>().join("\n"))?;
    let mount = |mount: Node| {
        let access = if mount.str("readOnly") == "true" { "ro" } else { "rw" };
        format!("{} from {} ({access})", mount.str("mountPath"), mount.str("name"))
    };
    page.lines(4, "Mounts", container.items("volumeMounts").map(mount))
}
