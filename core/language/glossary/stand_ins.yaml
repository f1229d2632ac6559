# Words that a catalog may lack, and what people then mean by them. A word that the catalog has keeps its own meaning.
# The first of these nouns that names an entity is taken.
entities:
  customer, client: >-
    account, company, organisation, organization, buyer, subscriber, policyholder, guest, tenant, patient, member,
    passenger, shipper, borrower, owner
  account, company: customer, client
  vendor, supplier: provider, manufacturer
  product: item, article, part, material
  item, sku: product, part, material, article
  sub: subscription
  po: purchase order
  case: ticket, claim, incident
  deal: opportunity
  job: work order, service order, repair order
  site, branch, location: store, clinic, office, facility, warehouse
  car, truck: vehicle
  kid, child: student
  app: application
# Whoever a record names as looking after it.
roles: rep, sales rep, agent, support agent, account manager, account exec, staff member, team member, handler, tech
