organisation: Shop
language: en
entities:
  staff:
    label: name
    fields:
      id: {type: integer}
      login: {}
      name: {}
      title: {}
      boss_id: {type: integer, link: {to: staff}}
      status: {level: 3}
      salary: {type: money, level: 3}
  clients:
    names: [client, 客户]
    label: name
    fields:
      id: {type: integer}
      name: {holds: organisation}
      tier: {names: [tier, 等级], codes: {A: [gold, 金], B: [silver, 银], C: [bronze, 铜]}}
      owner_id: {names: [owner], type: integer, link: {to: staff}}
      phone: {holds: phone, personal: true}
      credit: {type: money, level: 2}
  logins:
    names: [login]
    label: username
    fields:
      id: {type: integer}
      username: {}
      staff_id: {type: integer, link: {to: staff}}
      is_test: {type: boolean}
      status: {}
      seen_at: {type: datetime}
  purchases:
    names: [purchase]
    fields:
      id: {type: integer}
      login_id: {type: integer, link: {to: logins}}
      client_id: {type: integer, link: {to: clients}}
      status: {}
  tokens:
    names: [token]
    fields:
      id: {type: integer}
      login_id: {type: integer, link: {to: logins}}
  prospects:
    names: [prospect]
    label: name
    fields:
      id: {type: integer}
      name: {}
      company: {holds: organisation}
      phone: {holds: phone}
      status: {}
      owner_id: {type: integer, link: {to: staff}}
      client_id: {type: integer, link: {to: clients}}
      made_on: {type: date}
terms:
  - {names: [open purchase], entity: purchases, where: "status = 'open'"}
people:
  entity: staff
  manager: boss_id
  active: status != 'left'
  away: status = 'away'
  nicknames: {mia: [Chief], max: [Chief]}
roles:
  all: {everyone: true, rows: {staff: all}}
  rep: {who: "title = 'rep'", rows: {clients: owner_id = me, prospects: owner_id = me}}
  manager: {who: "title = 'manager'", rows: {clients: all, prospects: all}, fields: [clients.credit]}
  finance: {who: "title = 'finance'", rows: {clients: all}, fields: [clients.credit], masks_personal: true}
  it: {who: "title = 'it'", rows: {logins: all, purchases: all}, fields: [staff.status]}
  hr: {who: "title = 'hr'", fields: [staff.status, staff.salary]}
  head: {who: "title = 'head'", includes: [manager], sees_everything: true}
changes:
  fallback_approvers: ["role:head", "role:finance"]
  reviewers: ["person:hana"]
  max_rows: 5
assignments:
  prospects:
    field: owner_id
    by: [superior]
    eligible: title = 'rep' and boss_id = me
    sets: {status: taken}
    ignore_sets: {status: dropped}
writes:
  tier: {entity: clients, op: update, fields: [tier], who: {rep: [superior], manager: []}}
  phone: {entity: clients, op: update, fields: [phone], who: {rep: [], manager: ["role:finance"]}}
  rename: {entity: clients, op: update, fields: [name], who: {rep: []}}
  transfer: {entity: clients, op: update, fields: [owner_id], who: {manager: []}}
  give_away: {entity: clients, op: update, sets: {owner_id: 3}, who: {rep: []}}
  credit: {entity: clients, op: update, fields: [credit], who: {manager: ["role:finance", "role:head"]}}
  remove_client: {entity: clients, op: delete, who: {head: []}}
  add_prospect:
    entity: prospects
    op: insert
    fields: [name, company, phone, client_id]
    required: [name]
    defaults: {status: new, made_on: today}
    who: {rep: []}
  give_prospect: {entity: prospects, op: update, fields: [owner_id], who: {manager: []}}
  disable:
    entity: logins
    op: update
    sets: {status: disabled}
    verbs: [disable, cancel]
    instead_of_delete: true
    approve_when: selected_by_l3
    who: {it: [superior]}
  remove_login: {entity: logins, op: delete, where: is_test, who: {it: []}}
  title: {entity: staff, op: update, fields: [title], who: {hr: []}}
  salary: {entity: staff, op: update, fields: [salary], who: {head: ["role:head"]}}
